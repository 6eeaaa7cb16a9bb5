#include "games/grepolis/game.h"

#include "games/grepolis/account/account.h"
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/forum.h"
#include "games/grepolis/pages/pages.h"

namespace vzorce::grepolis {

const Game& game() {
    static const Game grepolis{
        .id = "grepolis",
        .accent = 0xD2622A,
        .account = &account_schema(),
        .calculators = {account_calculator::declaration(), morale_calculator::declaration(),
                        targets_calculator::declaration(), attack_calculator::declaration(),
                        travel_calculator::declaration(), operation_calculator::declaration(),
                        incoming_calculator::declaration(), city_calculator::declaration(),
                        building_calculator::declaration(), recruit_calculator::declaration(),
                        defence_calculator::declaration(), culture_calculator::declaration()},
        .pages = &pages(),
        .account_calculator = calculator_id::account,
        .paste_calculator = calculator_id::targets,
        .wanted_low = {"attacker_losses_percent",
                       "break_even_luck_percent",
                       "extra_troops_percent",
                       "fast_transports_needed",
                       "smallest_population",
                       "smallest_target_points",
                       "transports_needed",
                       "troops_needed",
                       "favour",
                       "silver",
                       "stone",
                       "wood",
                       "gold",
                       "battle_points",
                       "late_commands",
                       "night_attacks",
                       "points_missing",
                       "attack.population",
                       "building.population",
                       "recruit.population"},
        .table_codes = forum::table_codes};
    return grepolis;
}

} // namespace vzorce::grepolis
