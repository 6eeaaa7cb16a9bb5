// What levels and units cost.
#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"

namespace vzorce::ogame {

/// Of one level, before any discount. Level 0 is the formula's, which demolition asks for.
Resources list_price(int item, Amount level, Ruleset ruleset, Steps steps = {});
/// The sum of the rounded levels, or of the units.
Resources list_price(const Purchase& purchase, Ruleset ruleset);

// What the player pays on a planet with these buildings.
Resources price_of(int item, Amount level, const Counts& buildings, const Player& player, Steps steps = {});
Resources price_of(const Purchase& purchase, const Counts& buildings, const Player& player);

/// The geometric series, which leaves out each level's rounding. For a building or a research, not a
/// lifeform's.
Rational closed_form(const Purchase& purchase, Resource resource, Ruleset ruleset, Steps steps = {});

/// What has to be there for a level to start; for a lifeform building, what it then draws.
Amount energy_needed(int item, Amount level, Steps steps = {});

/// Of a lifeform building.
Amount population_needed(int item, Amount level, Steps steps = {});

bool can_demolish(int item);

/// The level whose price and time it takes to remove `level`.
Amount demolition_level(int item, Amount level);

Resources demolition_price(int item, Amount level, const Counts& buildings, const Player& player,
                           Steps steps = {});

} // namespace vzorce::ogame
