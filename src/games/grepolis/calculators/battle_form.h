// What the attack planner asks, and the battle that the answers describe.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"
#include "games/grepolis/rules/strength.h"

namespace vzorce::grepolis {

/// In percent.
struct Luck {
    double shown = 0; ///< Of the battle that the page spells out
    double range = 0; ///< To either side of 0
};

inline constexpr auto defenders = input::counts("defenders", all_units, max_units);
inline constexpr auto luck_percent = input::decimal("luck_percent", -50, 50);

Form battle_form();

Battle read_battle(const Inputs& in, Answer& out);
Luck read_luck(const Inputs& in);

} // namespace vzorce::grepolis
