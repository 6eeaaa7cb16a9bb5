# A target for each third-party library. All are built from source, so that both platforms run the same code.

# vzorce_library(TARGET INCLUDE FOLDER... [DEFINE MACRO...] [SOURCES FILE...])
function(vzorce_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "INCLUDE;DEFINE;SOURCES")
    set(scope INTERFACE)
    if(arg_SOURCES)
        set(scope PUBLIC)
        add_library(${target} STATIC EXCLUDE_FROM_ALL ${arg_SOURCES})
        target_compile_options(${target} PRIVATE -w)
    else()
        add_library(${target} INTERFACE)
    endif()
    target_include_directories(${target} SYSTEM ${scope} ${arg_INCLUDE})
    target_compile_definitions(${target} ${scope} ${arg_DEFINE})
endfunction()

foreach(name doctest fmt nlohmann_json cli11 cpp-expected libtommath benchmark gumbo-parser pugixml zlib)
    vzorce_provide(${name})
endforeach()

# conda-forge's packages keep headers in include/; doctest's repository has them at its top.
vzorce_library(doctest INCLUDE "${doctest_FOLDER}/include" "${doctest_FOLDER}"
    DEFINE DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS)
vzorce_library(expected INCLUDE "${cpp-expected_FOLDER}/include")
vzorce_library(nlohmann_json INCLUDE "${nlohmann_json_FOLDER}/include" DEFINE JSON_NO_IO JSON_NOEXCEPTION)

vzorce_library(fmt INCLUDE "${fmt_FOLDER}/include" SOURCES tools/cmake/fmt.cpp
    DEFINE FMT_USE_LOCALE=0 FMT_USE_EXCEPTIONS=0 FMT_OPTIMIZE_SIZE=1)
target_compile_options(fmt PRIVATE -fno-exceptions)

file(GLOB parts RELATIVE "${cli11_FOLDER}/include" "${cli11_FOLDER}/include/CLI/impl/*.hpp")
vzorce_unity(source cli11.cpp ${parts})
vzorce_library(cli11 INCLUDE "${cli11_FOLDER}/include" DEFINE CLI11_COMPILE SOURCES "${source}")
target_compile_options(cli11 PRIVATE -O0) # It runs once, for a few options
target_link_libraries(cli11 PUBLIC console)

# Nearly all our numbers fit a few digits, so a new one starts with 8 and not 32.
file(GLOB parts RELATIVE "${libtommath_FOLDER}" "${libtommath_FOLDER}/bn_*.c")
list(FILTER parts EXCLUDE REGEX "deprecated|prime|rand")
vzorce_unity(source tommath.c ${parts})
vzorce_library(tommath INCLUDE "${libtommath_FOLDER}" DEFINE MP_NO_FILE SOURCES "${source}")
target_compile_definitions(tommath PRIVATE MP_PREC=8 MP_FIXED_CUTOFFS)
target_compile_options(tommath PRIVATE $<$<CONFIG:Debug>:-O1>)

file(GLOB parts "${gumbo-parser_FOLDER}/src/*.c")
vzorce_library(gumbo INCLUDE "${gumbo-parser_FOLDER}/src" SOURCES ${parts})
target_compile_definitions(gumbo PRIVATE NDEBUG)
vzorce_library(pugixml INCLUDE "${pugixml_FOLDER}/src" SOURCES "${pugixml_FOLDER}/src/pugixml.cpp"
    DEFINE PUGIXML_NO_XPATH PUGIXML_NO_STL PUGIXML_NO_EXCEPTIONS)
set(parts adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
list(TRANSFORM parts PREPEND "${zlib_FOLDER}/")
vzorce_library(zlib INCLUDE "${zlib_FOLDER}" DEFINE ZLIB_CONST Z_PREFIX SOURCES ${parts})
target_compile_options(zlib PRIVATE -O2)
# It packs long links in 3 KB of the page's download, where zlib itself takes 12 KB.
vzorce_provide(libstb)
vzorce_library(stb INCLUDE "${libstb_FOLDER}" SOURCES tools/cmake/stb.c)

file(GLOB parts "${benchmark_FOLDER}/src/*.cc")
list(FILTER parts EXCLUDE REGEX "benchmark_main")
vzorce_library(benchmark INCLUDE "${benchmark_FOLDER}/include" DEFINE BENCHMARK_STATIC_DEFINE SOURCES ${parts})
target_compile_definitions(benchmark PRIVATE HAVE_POSIX_REGEX HAVE_STEADY_CLOCK)
target_compile_options(benchmark PRIVATE -O1)
target_link_libraries(benchmark PUBLIC console)

# The window. Without SDL2 and OpenGL ES, all that needs no display still builds.
add_library(gles INTERFACE)
if(EMSCRIPTEN)
    include(BrowserSdl)
else()
    find_package(SDL2 CONFIG QUIET)
    find_library(VZORCE_GLES GLESv2)
    if(NOT SDL2_FOUND OR NOT VZORCE_GLES)
        message(STATUS "SDL2 or OpenGL ES is missing, so the desktop app is left out")
        return()
    endif()
    target_link_libraries(gles INTERFACE "${VZORCE_GLES}")
endif()
set(VZORCE_HAS_WINDOW ON)

vzorce_provide(imgui)
set(parts imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp)
list(TRANSFORM parts PREPEND "${imgui_FOLDER}/")
vzorce_library(imgui SOURCES ${parts}
    INCLUDE "${imgui_FOLDER}" "${imgui_FOLDER}/misc/cpp" "${PROJECT_SOURCE_DIR}/tools/cmake"
    DEFINE [[IMGUI_USER_CONFIG="imgui_config.h"]])
set(backends "${imgui_FOLDER}/backends/imgui_impl_opengl3.cpp")
if(NOT EMSCRIPTEN) # In the browser, HTML controls take the input
    list(APPEND backends "${imgui_FOLDER}/backends/imgui_impl_sdl2.cpp")
endif()
vzorce_library(imgui_backends INCLUDE "${imgui_FOLDER}/backends" DEFINE IMGUI_IMPL_OPENGL_ES3 SOURCES ${backends})
target_link_libraries(imgui_backends PUBLIC imgui gles SDL2::SDL2)
