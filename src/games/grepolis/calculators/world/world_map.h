#pragma once

#include "games/grepolis/calculators/world/target_finder.h"

namespace vzorce::grepolis {

/// All towns of the world, those that were not found faded, with rings of travel time round the player's.
DotMap draw_world(const std::shared_ptr<TargetFinder>& finder);

} // namespace vzorce::grepolis
