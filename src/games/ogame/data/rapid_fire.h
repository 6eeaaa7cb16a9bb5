#pragma once

#include "core/calculator/items.h"
#include "games/ogame/data/ruleset.h"

namespace vzorce::ogame {

/// After a shot at `target`, `shooter` fires again with a chance of 1 - 1/this. It is 1 where there is no
/// rapid fire.
int rapid_fire_of(ItemId shooter, ItemId target, Ruleset ruleset);

} // namespace vzorce::ogame
