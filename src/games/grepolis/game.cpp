#include "games/grepolis/game.h"

#include "games/grepolis/calculators/calculators.h"

namespace vzorce::grepolis {

const Game& game() {
    static const Game grepolis{.id = "grepolis",
                               .accent = 0xC8792B,
                               .example_profile = R"({"attacker_points": 300000})",
                               .calculators = {morale_calculator()}};
    return grepolis;
}

} // namespace vzorce::grepolis
