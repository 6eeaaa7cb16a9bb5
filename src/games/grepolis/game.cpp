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
        .account_calculator = calculator_id::account};
    return grepolis;
}

} // namespace vzorce::grepolis
