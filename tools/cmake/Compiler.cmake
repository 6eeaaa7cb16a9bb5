# Compiler settings for every target. Optimisation and sanitizer flags come from CMakePresets.json.
option(VZORCE_WERROR "Treat warnings as errors" OFF)
# A newer Emscripten of the user's own may know new warnings, which must not stop the page from building.
if(EMSCRIPTEN AND NOT emscripten_FOLDER MATCHES "-${EMSCRIPTEN_VERSION}$")
    set(VZORCE_WERROR OFF)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

# A fused multiply-add rounds differently, and WebAssembly has none.
add_compile_options(-ffp-contract=off $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)

# For the project's own code. Only Clang's -Wconversion includes -Wsign-conversion, so it is off for both;
# g++ 12 reports a false -Wrestrict inside std::string, and -Wmaybe-uninitialized inside std::variant.
add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE
    -Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    # GCC's plain -Wshadow takes a scoped enumerator for a shadow of the type of the same name.
    "$<IF:$<CXX_COMPILER_ID:GNU>,-Wshadow=local;-Wno-restrict;-Wno-maybe-uninitialized;-Wno-subobject-linkage,-Wshadow>" $<$<BOOL:${VZORCE_WERROR}>:-Werror>)

# For programs that run in a terminal, which as WebAssembly means under Node.
add_library(console INTERFACE)
if(EMSCRIPTEN)
    # The page loads each game as a shared library.
    add_compile_options(-fPIC -fvisibility=hidden)
    # Linking at -O1 skips Binaryen's slow passes; the objects are optimised already. A main module
    # uses the same C and C++ libraries as the page, so they are compiled only once.
    target_link_options(console INTERFACE -O1 -sMAIN_MODULE=2 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
    add_link_options(-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wno-version-check)
    # The first link of each kind compiles the C and C++ libraries, so let its progress be seen.
    set(CMAKE_JOB_POOL_LINK console)
    # Emscripten writes CommonJS, whereas the project's own package.json says that .js files are modules.
    file(CONFIGURE OUTPUT package.json CONTENT [[{ "type": "commonjs" }]])
else()
    find_package(Threads REQUIRED)
    target_link_libraries(console INTERFACE Threads::Threads)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=lld VZORCE_HAS_LLD)
    add_link_options($<$<BOOL:${VZORCE_HAS_LLD}>:-fuse-ld=lld>)
endif()

# base_dir makes paths relative, so that all checkouts share their objects.
find_program(VZORCE_CCACHE ccache)
if(VZORCE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${VZORCE_CCACHE}")
    add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,Clang>:SHELL:-Xclang -fno-pch-timestamp>")
    set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()
