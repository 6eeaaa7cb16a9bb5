#include "games/grepolis/game.h"

#include "games/grepolis/account/account.h"
#include "games/grepolis/calculators/calculators.h"

namespace vzorce::grepolis {

const Game& game() {
    static const Game grepolis{
        .id = "grepolis",
        .accent = 0xD2622A,
        .account = &account_schema(),
        .calculators = {account_calculator::declaration(), morale_calculator::declaration(),
                        targets_calculator::declaration(), attack_calculator::declaration(),
                        travel_calculator::declaration()},
        .start_calculator = calculator_id::morale,
        .account_calculator = calculator_id::account,
        .paste_calculator = calculator_id::targets,
        .wanted_low = {"attacker_losses_percent", "break_even_luck_percent", "extra_troops_percent",
                       "fast_transports_needed", "smallest_population", "smallest_target_points",
                       "transports_needed", "troops_needed", "attack.favour", "attack.population",
                       "attack.silver", "attack.stone", "attack.wood"},
        .table_codes = TableCodes{{"[**]", "[||]", "[/**]"}, {"[*]", "[|]", "[/*]"}}};
    return grepolis;
}

} // namespace vzorce::grepolis
