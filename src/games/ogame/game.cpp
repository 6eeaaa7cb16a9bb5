#include "games/ogame/game.h"

#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/account/calculator_list.h"
#include "games/ogame/calculators/combat/calculator_list.h"
#include "games/ogame/calculators/economy/calculator_list.h"
#include "games/ogame/calculators/fleet/calculator_list.h"
#include "games/ogame/calculators/planners/calculator_list.h"
#include "games/ogame/calculators/reports/calculator_list.h"
#include "games/ogame/calculators/shared/calculator_ids.h"

namespace vzorce::ogame {
namespace {

constexpr std::uint32_t blue = 0x2F7FE0;

std::vector<Calculator> all_calculators() {
    std::vector<Calculator> all;
    const auto add = [&all](Text topic, std::vector<Calculator> group) {
        for (Calculator& calculator : group) {
            calculator.topic = topic;
            all.push_back(std::move(calculator));
        }
    };
    add("ogame.topic.account"_t, account_calculators());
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
                            .account = &account_schema(),
                            .calculators = all_calculators(),
                            .start_calculator = calculator_id::cost,
                            .account_calculator = calculator_id::account,
                            .paste_calculator = calculator_id::paste,
                            .wanted_low = {"attacker_losses",
                                           "cost",
                                           "deathstars_needed",
                                           "energy",
                                           "energy_used",
                                           "fleet_loss_percent",
                                           "fuel",
                                           "holding_fuel",
                                           "large_cargoes",
                                           "level_needed",
                                           "mean_attempts",
                                           "mean_losses",
                                           "missed",
                                           "missiles_cost",
                                           "missiles_needed",
                                           "net_loss",
                                           "points_lost",
                                           "probes_buildings",
                                           "probes_defence",
                                           "probes_research",
                                           "probes_ships",
                                           "shortage",
                                           "small_cargoes",
                                           "total_fuel",
                                           "unprofitable_percent",
                                           "cost.crystal",
                                           "cost.deuterium",
                                           "cost.metal",
                                           "demolition.crystal",
                                           "demolition.deuterium",
                                           "demolition.metal",
                                           "goal.crystal",
                                           "goal.deuterium",
                                           "goal.metal",
                                           "moonshot.ships"}};
    return ogame;
}

} // namespace vzorce::ogame
