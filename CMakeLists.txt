cmake_minimum_required(VERSION 3.25)
project(Vzorce VERSION 2.0.0 LANGUAGES C CXX
    DESCRIPTION "Calculators for OGame, Grepolis and Hexstats that show their working")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/tools/cmake")
include(Provide)
include(Compiler)
include(Unity)
include(Libraries)
include(Layers)
include(Embed)

string(JOIN | VZORCE_HOT_SOURCES
    "core/base/(math|rational)"
    "ogame/battle/(aftermath|aiming|damage|forces|health_buckets|hull_store|individual_units|occupancy|oracle)\\."
    "ogame/battle/(mean_field|run_statistics|samplers|shot_by_shot_battle|simulation|volley_battle|volley_resolver)\\."
    # What to build next plans 200 steps at each keystroke.
    "^src/games/ogame/planners/(energy_plan|expedition_model|investment_options|investment_plan|production_model)"
    "^src/games/ogame/rules/economy/(costs|energy|growth)\\."
    # The search for a build order simulates millions of entries.
    "^src/games/ogame/planners/order/(annealing|simulation)\\."
    # A world has 90,000 towns, and the map goes through them at each keystroke.
    "grepolis/reader/|grepolis/world/dots|grepolis/world/journeys|grepolis/world/target_search"
    # The heat map of a hit asks for 65,536 answers at each keystroke.
    "^src/games/hexstats/(calculators/(hit|loadout)|rules/(defence|hit))\\.")

# The layers and their folders, lowest first. Includes point only to earlier ones.
vzorce_layer(core ROOT core FOLDERS base locale time calculator analysis account)
target_link_libraries(core PUBLIC nlohmann_json expected PRIVATE tommath stb)

set(game_names ogame grepolis hexstats)
vzorce_layer(ogame ROOT games/ogame USES core FOLDERS
    data rules rules/economy rules/fleet planners planners/order battle battle/search battle/defence account import calculators/shared
    calculators/economy calculators/planners calculators/fleet calculators/combat calculators/reports
    calculators/account pages .)
vzorce_layer(ogame_reader ROOT games/ogame USES ogame FOLDERS reader)
vzorce_embed(ogame_reader item_names TEXT "${PROJECT_SOURCE_DIR}/src/games/ogame/reader/item_names.tsv")
target_link_libraries(ogame_reader PRIVATE gumbo pugixml)
vzorce_layer(grepolis ROOT games/grepolis USES core FOLDERS
    data rules world account import calculators calculators/world pages .)
vzorce_layer(grepolis_reader ROOT games/grepolis USES grepolis FOLDERS reader)
target_link_libraries(grepolis_reader PRIVATE zlib)
vzorce_layer(hexstats ROOT games/hexstats USES core FOLDERS data rules account calculators pages .)
vzorce_layer(games ROOT games USES ${game_names} ogame_reader grepolis_reader FOLDERS .)
vzorce_layer(app ROOT app USES core FOLDERS state jobs view_model . pages)
vzorce_layer(ui ROOT ui USES app DRAWS FOLDERS paint plots layout .)
vzorce_check_all_folders_listed()
if(VZORCE_HAS_WINDOW)
    vzorce_embed_shaders(ui)
    vzorce_embed_font(ui regular Inter-Regular.otf)
    vzorce_embed_font(ui bold Inter-SemiBold.otf)
    target_link_libraries(ui PUBLIC imgui gles)
else()
    set_target_properties(ui PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# Every program but the page holds all languages.
add_library(built_in_languages OBJECT)
vzorce_embed_languages(built_in_languages)
add_library(languages INTERFACE)
target_link_libraries(languages INTERFACE $<TARGET_OBJECTS:built_in_languages>)
add_dependencies(languages built_in_languages)

# The entry points.
vzorce_program(vzorce-eval SOURCES src/platform/eval/*.cpp LIBRARIES games languages console)
if(EMSCRIPTEN)
    include(Page)
elseif(VZORCE_HAS_WINDOW)
    vzorce_program(vzorce SOURCES src/platform/*.cpp src/platform/desktop/*.cpp
        LIBRARIES ui games languages imgui_backends cli11 fmt Threads::Threads)
endif()
if(NOT EMSCRIPTEN)
    include(Install)
endif()

enable_testing()
add_subdirectory(tests)
