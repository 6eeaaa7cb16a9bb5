# The doctest suites (test_NAME), the benchmarks (bench_NAME) and the fuzzers (fuzz_NAME).

vzorce_precompile(test_headers)
target_link_libraries(test_headers PRIVATE console)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support_sources EXCLUDE REGEX "/(ask|files|printing)\\.cpp$")
add_library(test_support STATIC support/files.cpp)
vzorce_sources(test_support ${support_sources})
target_include_directories(test_support PUBLIC .)
target_precompile_headers(test_support REUSE_FROM test_headers)
target_link_libraries(test_support PUBLIC core languages doctest fmt console PRIVATE warnings zlib)
# Only this file knows where the checkout is, so that the compiler cache can share all others.
set_property(SOURCE support/files.cpp PROPERTY COMPILE_DEFINITIONS "VZORCE_ROOT=\"${PROJECT_SOURCE_DIR}\"")

# What only a doctest program can link.
add_library(test_main OBJECT main.cpp support/ask.cpp support/printing.cpp)
target_link_libraries(test_main PUBLIC test_support PRIVATE warnings)

add_custom_target(suites)

# vzorce_suite(NAME LAYER FOLDER [FLAT]): the tests in a folder, linked with nothing above the layer they test.
function(vzorce_suite name layer folder)
    if("FLAT" IN_LIST ARGN)
        file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
    else()
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp)
    endif()
    if(name STREQUAL "ogame")
        list(FILTER files EXCLUDE REGEX "/games/ogame/battle/")
    endif()
    add_executable(test_${name} $<TARGET_OBJECTS:test_main>)
    vzorce_sources(test_${name} ${files})
    target_link_libraries(test_${name} PRIVATE test_support ${layer} warnings)
    target_compile_options(test_${name} PRIVATE -includesupport/printing.h)
    target_precompile_headers(test_${name} REUSE_FROM test_headers)
    add_dependencies(suites test_${name})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endfunction()

vzorce_suite(core core core)
foreach(game IN LISTS game_names)
    vzorce_suite(${game} ${game} games/${game})
endforeach()
target_link_libraries(test_ogame PRIVATE ogame_reader)
target_link_libraries(test_grepolis PRIVATE grepolis_reader)
vzorce_suite(battle ogame games/ogame/battle)
target_sources(test_battle PRIVATE games/ogame/sourced_values.cpp)
vzorce_suite(games games games FLAT)
vzorce_suite(app "app;games" app)
if(VZORCE_HAS_WINDOW AND NOT EMSCRIPTEN)
    vzorce_suite(ui "ui;games" ui)
endif()

add_executable(describe EXCLUDE_FROM_ALL describe.cpp)
target_link_libraries(describe PRIVATE test_support games cli11 warnings)

# vzorce_program_per_file(FOLDER LIBRARIES TARGET...): FOLDER_NAME from each FOLDER/NAME.cpp.
function(vzorce_program_per_file folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        add_executable(${folder}_${name} EXCLUDE_FROM_ALL "${file}")
        target_link_libraries(${folder}_${name} PRIVATE ${arg_LIBRARIES} warnings)
        target_precompile_headers(${folder}_${name} REUSE_FROM test_headers)
    endforeach()
endfunction()

add_library(battle_oracle STATIC EXCLUDE_FROM_ALL)
vzorce_sources(battle_oracle "${CMAKE_CURRENT_SOURCE_DIR}/games/ogame/battle/oracle.cpp")
target_link_libraries(battle_oracle PRIVATE test_support ogame warnings)
vzorce_program_per_file(bench LIBRARIES battle_oracle test_support games benchmark)

# Only the fuzz preset links these; the others know them for the sake of clang-tidy and editors.
add_library(libfuzzer INTERFACE)
target_link_options(libfuzzer INTERFACE -fsanitize=fuzzer)
vzorce_program_per_file(fuzz LIBRARIES test_support app games libfuzzer)
