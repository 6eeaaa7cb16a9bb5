cmake_minimum_required(VERSION 3.25)
project(Vzorce VERSION 1.0.0 LANGUAGES C CXX
    DESCRIPTION "Calculators for OGame, Grepolis and Hexstats that show their working")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/tools/cmake")
include(Provide)
include(Compiler)
include(Libraries)
include(Layers)
include(Embed)

# The layers, lowest first. Each may include only itself and the layers that it USES.
file(GLOB_RECURSE texts CONFIGURE_DEPENDS src/*.ini)
list(FILTER texts INCLUDE REGEX "/texts/[^/]+$")
vzorce_layer(core FOLDER core)
vzorce_embed(core catalogue TEXT ${texts})
target_link_libraries(core PUBLIC fmt nlohmann_json expected PRIVATE tommath)

set(game_names ogame grepolis hexstats)
foreach(game IN LISTS game_names)
    vzorce_layer(${game} FOLDER games/${game} USES core)
endforeach()
vzorce_layer(games FOLDER games FLAT USES ${game_names})
vzorce_layer(app FOLDER app USES games)

file(GLOB_RECURSE battle_sources CONFIGURE_DEPENDS src/games/ogame/battle/*.cpp)
vzorce_optimise(${battle_sources} src/core/math.cpp src/core/samplers.cpp)

if(VZORCE_HAS_WINDOW)
    vzorce_layer(ui FOLDER ui USES app DRAWS ALSO platform/platform.h)
    vzorce_embed_shaders(ui)
    vzorce_embed_font(ui font_regular Inter-Regular.otf)
    vzorce_embed_font(ui font_bold Inter-SemiBold.otf)
    target_link_libraries(ui PUBLIC imgui gles)
endif()

# The entry points.
vzorce_program(vzorce-eval SOURCES src/platform/eval/*.cpp LIBRARIES games cli11 console)
if(EMSCRIPTEN)
    include(Page)
elseif(VZORCE_HAS_WINDOW)
    vzorce_program(vzorce SOURCES src/platform/*.cpp src/platform/desktop/*.cpp
        LIBRARIES ui imgui_backends cli11 Threads::Threads)
endif()
if(NOT EMSCRIPTEN)
    include(Install)
endif()

enable_testing()
add_subdirectory(tests)
