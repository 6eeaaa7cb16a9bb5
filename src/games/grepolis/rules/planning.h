// Finds the luck or the army that an attack needs to win.
#pragma once

#include "games/grepolis/rules/strength.h"

#include <optional>

namespace vzorce::grepolis {

/// Farm 45 with Aphrodite, Thermal Baths, Plow and every land expansion, before any building takes its share.
inline constexpr Amount max_town_population = 4664;

/// The attack wins at any luck above this percentage. It is empty if no luck changes the outcome.
std::optional<double> break_even_luck(const Battle& battle, const Strengths& strengths);

/// Scales `mix` so that it has `count` of its most numerous unit. The other counts are rounded up.
Counts scaled(const Counts& mix, Amount count);

/// Finds the smallest multiple of `mix` that wins in place of the battle's troops or warships. `mix` must be
/// all land or all sea units. It is empty if no multiple wins.
std::optional<Counts> smallest_winning(Battle battle, const Counts& mix, double luck_percent);

/// What an army must do besides winning.
struct Mission {
    double luck_percent = 0; ///< It must win at this luck
    bool by_sea = false;     ///< Its troops need transports, unless they fly
    bool bunks = false;
};

/// Scales `troops` so that they just win, and adds the transports and the escort that they need. The kinds of
/// ships are those of the battle's attacker. Without troops, the warships must win by themselves.
std::optional<Counts> army_around(const Counts& troops, Battle battle, const Mission& mission);

/// The smallest army of the attacker's mix. It is never larger than the attacker's own, if that one wins.
std::optional<Counts> smallest_army(const Battle& battle, const Mission& mission);

} // namespace vzorce::grepolis
