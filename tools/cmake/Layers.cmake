# The project's own libraries and programs.

# vzorce_layer(TARGET FOLDER FOLDER [FLAT] [DRAWS] [USES LAYER...] [ALSO HEADER...])
# A library of the files in src/FOLDER (FLAT: not of its subfolders). Its build fails if one of them includes
# a header of ours from outside itself, the layers it USES and ALSO; or, unless it DRAWS, a window library.
function(vzorce_layer target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "FLAT;DRAWS" "FOLDER" "USES;ALSO")
    set(patterns "src/${arg_FOLDER}/*.cpp" "src/${arg_FOLDER}/*.h")
    if(arg_FLAT)
        file(GLOB files CONFIGURE_DEPENDS ${patterns})
    else()
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    endif()

    set(visible "${arg_FOLDER}/" ${arg_ALSO})
    foreach(layer IN LISTS arg_USES)
        get_target_property(inherited ${layer} VZORCE_VISIBLE)
        list(APPEND visible ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES visible)

    # The check writes an empty source file, which makes it part of the library.
    set(check "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake")
    set(checked "${PROJECT_BINARY_DIR}/generated/${target}_checked.cpp")
    add_custom_command(OUTPUT "${checked}" DEPENDS ${files} "${check}" COMMENT "Checking the includes of ${target}"
        COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" "-DVISIBLE=${visible}" "-DDRAWS=${arg_DRAWS}"
            "-DOUTPUT=${checked}" -P "${check}" VERBATIM)

    add_library(${target} STATIC ${files} "${checked}")
    set_target_properties(${target} PROPERTIES VZORCE_VISIBLE "${visible}")
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_compile_options(${target} PRIVATE -fno-exceptions)
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE warnings)
endfunction()

# vzorce_program(TARGET SOURCES PATTERN... LIBRARIES TARGET...)
function(vzorce_program target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    file(GLOB files CONFIGURE_DEPENDS ${arg_SOURCES})
    add_executable(${target} ${files})
    target_link_libraries(${target} PRIVATE ${arg_LIBRARIES} warnings)
endfunction()
