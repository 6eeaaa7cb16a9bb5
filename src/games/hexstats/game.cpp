#include "games/hexstats/game.h"

#include "games/hexstats/calculators/calculators.h"

namespace vzorce::hexstats {

const Game& game() {
    static const Game hexstats{
        .id = "hexstats",
        .accent = 0x3E9B4F,
        .example_profile = R"({"attack_damage": 11, "ability_power": 9, "attack_speed": 1.6,
            "crit_chance_percent": 25, "armor": 100, "magic_resistance": 40,
            "penetration_per_level_percent": 10, "protection_per_level": 5})",
        .calculators = {hit_calculator::declaration(), weapons_calculator::declaration(),
                        duel_calculator::declaration(), defence_calculator::declaration(),
                        hazard_calculator::declaration(), pieces_calculator::declaration()}};
    return hexstats;
}

} // namespace vzorce::hexstats
