// What a winning attacker takes home.
#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/data/resources.h"
#include "games/ogame/data/ruleset.h"

namespace vzorce::ogame {

inline constexpr double default_loot_percent = 50;
/// What a Discoverer may take from an inactive player.
inline constexpr double discoverer_loot_percent = 75;

/// The part of each resource that one attack may take.
Resources lootable(const Resources& stock, double loot_percent, Steps steps = {});

/// Loads what is `available` in the game's order. The classic order can leave room unused.
Resources plunder(const Resources& available, Amount capacity, Ruleset ruleset, Steps steps = {});

/// The smallest capacity that takes everything available. Under the classic rules it can exceed the total.
Amount capacity_for_all(const Resources& available, Ruleset ruleset);

} // namespace vzorce::ogame
