# The project's own libraries and programs.
vzorce_precompile(layer_headers)
target_compile_options(layer_headers PRIVATE -fno-exceptions)

# vzorce_layer(TARGET ROOT FOLDER FOLDERS NAME... [USES LAYER...] [DRAWS])
# A library of the files in the FOLDERS of src/ROOT, where `.` is ROOT itself. A file may include only from its
# own folder, from those listed before it, and from the layers that it USES; and a window library only if the
# layer DRAWS. Else the build fails.
function(vzorce_layer target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "DRAWS" "ROOT" "FOLDERS;USES")
    list(TRANSFORM arg_FOLDERS PREPEND "${arg_ROOT}/" OUTPUT_VARIABLE own)
    list(TRANSFORM own REPLACE "/\\.$" "")
    set_property(GLOBAL APPEND PROPERTY VZORCE_FOLDERS ${own})

    set(files "")
    foreach(folder IN LISTS own)
        file(GLOB found CONFIGURE_DEPENDS "src/${folder}/*.cpp" "src/${folder}/*.h")
        list(APPEND files ${found})
    endforeach()

    set(order "")
    foreach(layer IN LISTS arg_USES)
        get_target_property(inherited ${layer} VZORCE_ORDER)
        list(APPEND order ${inherited})
    endforeach()
    list(APPEND order ${own})
    list(REMOVE_DUPLICATES order)

    # The check writes an empty source file, which makes it part of the library.
    set(check "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake")
    set(checked "${PROJECT_BINARY_DIR}/generated/${target}_checked.cpp")
    add_custom_command(OUTPUT "${checked}" DEPENDS ${files} "${check}" COMMENT "Checking the includes of ${target}"
        COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}/src" "-DFILES=${files}" "-DORDER=${order}"
            "-DDRAWS=${arg_DRAWS}" "-DOUTPUT=${checked}" -P "${check}" VERBATIM)

    add_library(${target} STATIC "${checked}")
    vzorce_sources(${target} ${files})
    set_target_properties(${target} PROPERTIES VZORCE_ORDER "${order}")
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_compile_options(${target} PRIVATE -fno-exceptions)
    target_precompile_headers(${target} REUSE_FROM layer_headers)
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE warnings)
endfunction()

# Fails if a folder of src/ is in no layer, as its files would be neither built nor checked.
function(vzorce_check_all_folders_listed)
    get_property(listed GLOBAL PROPERTY VZORCE_FOLDERS)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src" src/*.cpp src/*.h)
    list(FILTER files EXCLUDE REGEX "^platform/")
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH folder)
        if(NOT folder IN_LIST listed)
            message(FATAL_ERROR "src/${folder} is in no layer: add it to one in CMakeLists.txt")
        endif()
    endforeach()
endfunction()

# vzorce_program(TARGET SOURCES PATTERN... LIBRARIES TARGET...)
function(vzorce_program target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    file(GLOB files CONFIGURE_DEPENDS ${arg_SOURCES})
    add_executable(${target})
    vzorce_sources(${target} ${files})
    target_link_libraries(${target} PRIVATE ${arg_LIBRARIES} warnings)
endfunction()
