// What levels and units cost.
#pragma once

#include "core/calculator/items.h"
#include "core/calculator/steps.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"

namespace vzorce::ogame {

/// The price of one level, before any discount. Level 0 follows the same formula, as demolition needs it.
Resources list_price(ItemId item, Amount level, Ruleset ruleset, Steps steps = {});
/// The sum of the levels' rounded prices, or the price of all the units.
Resources list_price(const Purchase& purchase, Ruleset ruleset);

// These return the price after the discounts on a planet with these buildings.
Resources price_of(ItemId item, Amount level, const Counts& buildings, const Player& player,
                   Steps steps = {});
Resources price_of(const Purchase& purchase, const Counts& buildings, const Player& player);

/// The price as a geometric series, without each level's rounding. The item must be a building or a research,
/// and not a lifeform's.
Rational closed_form(const Purchase& purchase, Resource resource, Ruleset ruleset, Steps steps = {});

/// The energy that must be available to start a level. For a lifeform building it is the energy that the
/// level consumes.
Amount energy_needed(ItemId item, Amount level, Steps steps = {});

/// `item` must be a lifeform building or research.
Amount population_needed(ItemId item, Amount level, Steps steps = {});

bool can_demolish(ItemId item);

/// Demolishing `level` takes the price and the time of the level that this returns.
Amount demolition_level(ItemId item, Amount level);

Resources demolition_price(ItemId item, Amount level, const Counts& buildings, const Player& player,
                           Steps steps = {});

} // namespace vzorce::ogame
