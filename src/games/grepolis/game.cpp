#include "games/grepolis/game.h"

#include "games/grepolis/calculators/calculators.h"

namespace vzorce::grepolis {

const Game& game() {
    static const Game grepolis{
        .id = "grepolis",
        .accent = 0xD2622A,
        .example_profile = R"({"attacker_points": 300000, "from_x": 500, "from_y": 500})",
        .calculators = {morale_calculator::declaration(), targets_calculator::declaration(),
                        attack_calculator::declaration(), travel_calculator::declaration()}};
    return grepolis;
}

} // namespace vzorce::grepolis
