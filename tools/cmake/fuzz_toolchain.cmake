# libFuzzer needs a recent Clang. conda-forge's Emscripten brings one; else take the machine's.
include("${CMAKE_CURRENT_LIST_DIR}/Provide.cmake")
vzorce_provide(emscripten)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES emscripten_FOLDER)
find_program(CMAKE_C_COMPILER clang HINTS "${emscripten_FOLDER}/conda/bin" REQUIRED)
find_program(CMAKE_CXX_COMPILER clang++ HINTS "${emscripten_FOLDER}/conda/bin" REQUIRED)
set(CMAKE_DISABLE_FIND_PACKAGE_SDL2 ON)
