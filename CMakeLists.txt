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
vzorce_layer(core FOLDER core)
vzorce_embed_catalogue(core)
target_link_libraries(core PUBLIC fmt nlohmann_json expected PRIVATE tommath)

set(game_names ogame grepolis hexstats)
foreach(game IN LISTS game_names)
    vzorce_layer(${game} FOLDER games/${game} USES core)
endforeach()
vzorce_layer(games FOLDER games FLAT USES ${game_names})
vzorce_layer(app FOLDER app USES games)

file(GLOB_RECURSE battle_sources CONFIGURE_DEPENDS src/games/ogame/battle/*.cpp)
list(FILTER battle_sources EXCLUDE REGEX "/(engagement|engine|matchups|schedule)\\.cpp$") # These only set up
vzorce_optimise(${battle_sources} src/core/math.cpp src/core/samplers.cpp)
# So that 200 steps of what to build next follow typing.
vzorce_optimise(src/core/rational.cpp src/games/ogame/planners/cover.cpp src/games/ogame/planners/options.cpp
    src/games/ogame/planners/payback.cpp src/games/ogame/planners/yield.cpp)
# The heat map of a hit asks for 65,536 answers at each keystroke.
vzorce_optimise(src/games/hexstats/calculators/hit.cpp src/games/hexstats/calculators/loadout.cpp
    src/games/hexstats/rules/defence.cpp src/games/hexstats/rules/hit.cpp)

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
