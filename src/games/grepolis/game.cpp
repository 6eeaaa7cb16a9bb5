#include "games/grepolis/game.h"

#include "games/grepolis/calculators/calculators.h"

namespace vzorce::grepolis {

const Game& game() {
    static const Game grepolis{
        .id = "grepolis",
        .accent = 0xD2622A,
        .example_profile = R"({"attacker_points": 300000, "from_x": 500, "from_y": 500})",
        .calculators = {morale_calculator(), targets_calculator(), attack_calculator(), travel_calculator()}};
    return grepolis;
}

} // namespace vzorce::grepolis
