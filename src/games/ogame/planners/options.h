// The things that compete for a place in a plan, each with its price and its effect.
#pragma once

#include "games/ogame/planners/payback.h"
#include "games/ogame/planners/yield.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

struct Option {
    std::vector<Purchase> purchases{};
    Resources price{};
    double cost = 0;              ///< In metal
    std::optional<Yield> yield{}; ///< Of its planet afterwards, if that changes
    std::optional<Boost> boost{}; ///< For the whole empire
};

/// The next level of each mine and of each lifeform building that the planet has begun, a full set of
/// crawlers, and an end to a shortage. Each comes with the energy that it needs.
std::vector<Option> building_options(const Planet& planet, const Player& player, const PlanPolicy& policy);

/// The next level of a lifeform research.
Option lifeform_research_option(int item, const Planet& planet, const Player& player,
                                const PlanPolicy& policy);

/// `research` is as the plan has left it, and goes for these two only: `player` stays as it began.
Option plasma_option(const Counts& research, const Player& player, const PlanPolicy& policy);
Option colony_option(Planet colony, const Resources& mine_levels, Amount planets, const Counts& research,
                     const Player& player, const PlanPolicy& policy);

} // namespace vzorce::ogame
