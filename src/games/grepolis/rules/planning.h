// Finds the luck or the army that an attack needs to win.
#pragma once

#include "games/grepolis/rules/strength.h"

#include <optional>

namespace vzorce::grepolis {

/// The attack wins at any luck above this percentage. It is empty if no luck changes the outcome.
std::optional<double> break_even_luck(const Battle& battle, const Strengths& strengths);

/// Scales `mix` so that it has `count` of its most numerous unit. The other counts are rounded up.
Counts scaled(const Counts& mix, Amount count);

/// Finds the smallest multiple of `mix` that wins in place of the battle's troops or warships. `mix` must be
/// all land or all sea units. It is empty if no multiple wins.
std::optional<Counts> smallest_winning(Battle battle, const Counts& mix, double luck_percent);

/// Scales the attacker's troops and warships so that each just wins, and adds the transports that they need.
std::optional<Counts> smallest_army(Battle battle, double luck_percent, bool bunks);

} // namespace vzorce::grepolis
