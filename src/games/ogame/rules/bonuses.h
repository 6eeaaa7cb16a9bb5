// The bonus rows of the game's production table. They add up; none multiplies another.
#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"

#include <vector>

namespace vzorce::ogame {

/// Shares of the mines' output, and of the energy sources'.
struct Bonus {
    Text name;
    PerResource<Rational> mines{};
    Rational energy{};
};

/// What one level adds.
PerResource<Rational> plasma_share();

/// Those that are the same on every planet.
std::vector<Bonus> account_bonuses(const Player& player);

/// Boosters, crawlers and lifeform buildings.
std::vector<Bonus> planet_bonuses(const Planet& planet, const Player& player, Steps steps = {});

/// Both kinds, without the rows that add nothing.
std::vector<Bonus> all_bonuses(const Planet& planet, const Player& player, Steps steps = {});

} // namespace vzorce::ogame
