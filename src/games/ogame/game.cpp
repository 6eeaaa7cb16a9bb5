#include "games/ogame/game.h"

#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/account/calculator_list.h"
#include "games/ogame/calculators/combat/calculator_list.h"
#include "games/ogame/calculators/economy/calculator_list.h"
#include "games/ogame/calculators/fleet/calculator_list.h"
#include "games/ogame/calculators/planners/calculator_list.h"
#include "games/ogame/calculators/reports/calculator_list.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/pages/pages.h"

namespace vzorce::ogame {
namespace {

constexpr std::uint32_t blue = 0x2F7FE0;

std::vector<Calculator> all_calculators() {
    std::vector<Calculator> all;
    for (const auto topic : {account_calculators, economy_calculators, planner_calculators,
                             report_calculators, fleet_calculators, combat_calculators}) {
        std::ranges::move(topic(), std::back_inserter(all));
    }
    return all;
}

} // namespace

const Game& game() {
    static const Game ogame{.id = "ogame",
                            .accent = blue,
                            .account = &account_schema(),
                            .calculators = all_calculators(),
                            .pages = &pages(),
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
                                           "defence_plan.attacker_profit",
                                           "profit_after_saving",
                                           "profit_now",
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
