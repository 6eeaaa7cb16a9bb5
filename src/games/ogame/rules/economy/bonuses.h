// The bonus rows of the game's production table. They add up; none multiplies another.
#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"

#include <vector>

namespace vzorce::ogame {

/// One row's fractions of the mines' output and of the energy sources' output.
struct Bonus {
    Text name;
    PerResource<Rational> mines{};
    Rational energy{};
    bool from_crawlers = false;
};

/// The fraction of each mine's output that one level of Plasma Technology adds.
PerResource<Rational> plasma_share();

/// The bonuses that are the same on every planet.
std::vector<Bonus> account_bonuses(const Player& player);

/// The bonuses from boosters, crawlers and lifeform buildings.
std::vector<Bonus> planet_bonuses(const Planet& planet, const Player& player, Steps steps = {});

/// The account's and the planet's bonuses, without the rows that add nothing.
std::vector<Bonus> all_bonuses(const Planet& planet, const Player& player, Steps steps = {});

} // namespace vzorce::ogame
