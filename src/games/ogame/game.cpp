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
namespace { constexpr std::uint32_t blue = 0x2F7FE0; } // namespace

Game game_without_late_parts() {
    Game ogame{.id = "ogame",
               .accent = blue,
               .account = &account_schema(),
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
                              "profit_after_saving",
                              "profit_now",
                              "defence_plan.attacker_profit",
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
    ogame.add(account_calculators());
    ogame.add(economy_calculators());
    return ogame;
}

const Game& game() {
    static const Game whole = [] {
        Game all = game_without_late_parts();
        for (const auto part :
             {planner_calculators, report_calculators, fleet_calculators, combat_calculators}) {
            all.add(part());
        }
        return all;
    }();
    return whole;
}

} // namespace vzorce::ogame
