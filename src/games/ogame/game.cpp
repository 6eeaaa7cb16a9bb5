#include "games/ogame/game.h"

#include "games/ogame/calculators/combat.h"
#include "games/ogame/calculators/economy.h"
#include "games/ogame/calculators/fleet.h"
#include "games/ogame/calculators/planners.h"
#include "games/ogame/calculators/reports.h"

namespace vzorce::ogame {
namespace {

constexpr std::uint32_t blue = 0x2F7FE0;

// A player some months into a fast universe. It holds nothing that the classic rules would refuse.
constexpr std::string_view example_profile = R"({
    "economy_speed": 4, "fleet_speed": 2, "circular_galaxies": true, "circular_systems": true,
    "class": "collector",
    "research": {"106": 10, "108": 10, "109": 11, "110": 10, "111": 11, "113": 12, "114": 8, "115": 11,
                 "117": 8, "118": 6, "120": 12, "121": 5, "122": 7, "124": 9}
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
    add("ogame.topic.fleet"_t, fleet_calculators());
    add("ogame.topic.combat"_t, combat_calculators());
    add("ogame.topic.reports"_t, report_calculators());
    return all;
}

} // namespace

const Game& game() {
    static const Game ogame{
        .id = "ogame", .accent = blue, .example_profile = example_profile, .calculators = all_calculators()};
    return ogame;
}

} // namespace vzorce::ogame
