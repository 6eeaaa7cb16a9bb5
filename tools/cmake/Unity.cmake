# The sources of one folder are compiled as one unit. Most of a small file's time goes into the same headers and
# templates, so this is several times as quick. File-local names must therefore differ within a folder.
option(VZORCE_UNITY "Compile each folder as one unit" ON)

# vzorce_unity(VARIABLE NAME FILE...): one generated source file that includes all the given ones.
function(vzorce_unity variable name)
    list(TRANSFORM ARGN REPLACE "(.+)" "#include \"\\1\"\n")
    string(JOIN "" lines ${ARGN})
    set(${variable} "${PROJECT_BINARY_DIR}/generated/${name}" PARENT_SCOPE)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/${name}" CONTENT "${lines}")
endfunction()

# vzorce_sources(TARGET FILE...): adds them as a unit for each folder. Those that match the regular expression
# VZORCE_HOT_SOURCES make a unit of their own, which is compiled for speed in every preset.
function(vzorce_sources target)
    set(hot_flags $<IF:$<CONFIG:Debug>,-O2,-O3> $<$<BOOL:${EMSCRIPTEN}>:-msimd128>)
    list(FILTER ARGN INCLUDE REGEX "\\.cpp$")
    set(units "")
    foreach(file IN LISTS ARGN)
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
        cmake_path(GET file PARENT_PATH unit)
        if(file MATCHES "${VZORCE_HOT_SOURCES}")
            string(APPEND unit .hot)
        endif()
        list(APPEND units ${unit})
        list(APPEND files_of_${unit} "${file}")
    endforeach()
    list(REMOVE_DUPLICATES units)

    foreach(unit IN LISTS units)
        list(TRANSFORM files_of_${unit} PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE sources)
        if(VZORCE_UNITY)
            # Found by the include path, so that the compiler cache serves every checkout.
            list(TRANSFORM files_of_${unit} REPLACE "^(src|tests)/" "" OUTPUT_VARIABLE includes)
            vzorce_unity(sources ${target}/${unit}.cpp ${includes})
        endif()
        target_sources(${target} PRIVATE ${sources})
        if(unit MATCHES "\\.hot$")
            set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "${hot_flags}" SKIP_PRECOMPILE_HEADERS ON)
        endif()
    endforeach()
endfunction()

# vzorce_precompile(TARGET): an empty library that precompiles the usual library headers, for targets with the
# same flags to reuse. Parsing them takes about half of a unit's time.
function(vzorce_precompile target)
    vzorce_unity(source ${target}.cpp)
    add_library(${target} OBJECT EXCLUDE_FROM_ALL "${source}")
    target_link_libraries(${target} PRIVATE nlohmann_json expected)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <cmath> <functional> <map> <memory> <optional>
        <span> <string> <variant> <vector> <nlohmann/json.hpp> <tl/expected.hpp>)
endfunction()
