// How long building, research and demolition take.
#pragma once

#include "core/steps.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"

namespace vzorce::ogame {

/// Of one level, or of one unit whatever the level.
Seconds time_of(int item, Amount level, const Counts& buildings, const Player& player, Steps steps = {});

/// One after another. A factory is quicker at each of its own levels for the one before.
Seconds time_of(const Purchase& purchase, Counts buildings, const Player& player);

/// The planet's laboratory, and those that the research network joins to it for this research.
Amount joined_labs(int research, const Counts& buildings, const Player& player, Steps steps = {});

} // namespace vzorce::ogame
