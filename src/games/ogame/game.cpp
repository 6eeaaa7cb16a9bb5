#include "games/ogame/game.h"

#include "games/ogame/calculators/combat/calculator_list.h"
#include "games/ogame/calculators/economy/calculator_list.h"
#include "games/ogame/calculators/fleet/calculator_list.h"
#include "games/ogame/calculators/planners/calculator_list.h"
#include "games/ogame/calculators/reports/calculator_list.h"
#include "games/ogame/calculators/shared/calculator_ids.h"

namespace vzorce::ogame {
namespace {

constexpr std::uint32_t blue = 0x2F7FE0;

// A player some months into a fast universe. It holds nothing that the classic rules would refuse.
constexpr std::string_view example_profile = R"({
    "economy_speed": 4, "fleet_speed": 2, "circular_galaxies": true, "circular_systems": true,
    "top_score": 30000000, "class": "collector", "from": "3:222:8",
    "research": {"106": 10, "108": 10, "109": 11, "110": 10, "111": 11, "113": 12, "114": 8, "115": 11,
                 "117": 8, "118": 6, "120": 12, "121": 5, "122": 7, "124": 9},
    "position": 8, "max_temperature": 45, "satellites": 270, "crawlers": 120,
    "buildings": {"1": 26, "2": 23, "3": 20, "4": 24, "14": 10, "15": 2, "21": 10, "22": 9, "23": 8, "24": 7,
                  "31": 10},
    "stock_metal": 850000, "stock_crystal": 420000, "stock_deuterium": 190000,
    "hourly_metal": 290000, "hourly_crystal": 115000, "hourly_deuterium": 48000,
    "planets": [
        {"name": "Terra", "position": 8, "max_temperature": 45, "satellites": 270, "crawlers": 120,
         "buildings": {"1": 26, "2": 23, "3": 20, "4": 24}},
        {"name": "Vesta", "position": 9, "max_temperature": 32, "satellites": 200, "crawlers": 80,
         "buildings": {"1": 25, "2": 22, "3": 20, "4": 24}},
        {"name": "Juno", "position": 7, "max_temperature": 58, "satellites": 170, "crawlers": 80,
         "buildings": {"1": 25, "2": 22, "3": 18, "4": 23}},
        {"name": "Ceres", "position": 3, "max_temperature": 140, "satellites": 90, "crawlers": 40,
         "buildings": {"1": 23, "2": 23, "3": 14, "4": 20}},
        {"name": "Pallas", "position": 8, "max_temperature": 40, "satellites": 20,
         "buildings": {"1": 24, "2": 20, "3": 17, "4": 23}},
        {"name": "Hygiea", "position": 15, "max_temperature": -110,
         "buildings": {"1": 22, "2": 20, "3": 23, "4": 24, "12": 13}}
    ]
})";

std::vector<Calculator> all_calculators() {
    std::vector<Calculator> all;
    const auto add = [&all](Text topic, std::vector<Calculator> group) {
        for (Calculator& calculator : group) {
            calculator.topic = topic;
            all.push_back(std::move(calculator));
        }
    };
    add("ogame.topic.economy"_t, economy_calculators());
    add("ogame.topic.planners"_t, planner_calculators());
    add("ogame.topic.reports"_t, report_calculators());
    add("ogame.topic.fleet"_t, fleet_calculators());
    add("ogame.topic.combat"_t, combat_calculators());
    return all;
}

} // namespace

const Game& game() {
    static const Game ogame{.id = "ogame",
                            .accent = blue,
                            .example_profile = example_profile,
                            .calculators = all_calculators(),
                            .paste_calculator = calculator_id::paste};
    return ogame;
}

} // namespace vzorce::ogame
