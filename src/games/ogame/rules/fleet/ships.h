// A ship's speed, fuel consumption and cargo capacity, including its owner's bonuses.
#pragma once

#include "core/calculator/items.h"
#include "core/calculator/steps.h"
#include "games/ogame/rules/account.h"
#include "games/ogame/rules/universe.h"

namespace vzorce::ogame {

/// The ship must be able to fly. `mission_bonus` is an extra fraction of the base speed.
Amount speed_of(ItemId ship, const Universe& universe, const Account& account,
                const Rational& mission_bonus = {}, Steps steps = {});

/// The base consumption in the fuel formula. The ship must be able to fly.
Rational fuel_rate_of(ItemId ship, const Universe& universe, const Account& account, Steps steps = {});

/// The resources that one ship carries. A probe carries none, unless the universe has probe storage.
Amount cargo_of(ItemId ship, const Universe& universe, const Account& account, Steps steps = {});
Amount cargo_of(const Counts& ships, const Universe& universe, const Account& account, Steps steps = {});

/// The fuel that one ship can carry, which is its cargo capacity before any bonus.
Amount fuel_capacity_of(ItemId ship, Ruleset ruleset);

} // namespace vzorce::ogame
