// A stand-in for a raider whom the player has not seen.
#pragma once

#include "core/calculator/items.h"
#include "games/ogame/data/ruleset.h"

namespace vzorce::ogame::battle {

/// Whether the research allows the unit. The buildings that it needs are not looked at.
bool is_researched(ItemId unit, const Counts& research);

/// A mixed fleet that costs this much, of the ships that the research allows. The mix is our assumption.
Counts typical_raider(double resources, const Counts& research, Ruleset ruleset);

} // namespace vzorce::ogame::battle
