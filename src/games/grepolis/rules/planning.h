// The backwards questions of an attack.
#pragma once

#include "games/grepolis/rules/strength.h"

#include <optional>

namespace vzorce::grepolis {

/// The attack wins at any luck above this, in percent. Empty if it wins or loses even at absurd luck.
std::optional<double> break_even_luck(const Battle& battle, const Strengths& strengths);

/// `mix` with `count` of its most numerous unit, and the others in proportion, rounded up.
Counts scaled(const Counts& mix, Amount count);

/// The smallest scaled `mix` that wins in place of the battle's troops, or of its warships: it must be all of
/// one branch. Empty if none does.
std::optional<Counts> smallest_winning(Battle battle, const Counts& mix, double luck_percent);

/// The battle's attackers, with the troops and the warships each scaled to just win, and the transports that
/// they need.
std::optional<Counts> smallest_army(Battle battle, double luck_percent, bool bunks);

} // namespace vzorce::grepolis
