// How long building, research and demolition take.
#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"

namespace vzorce::ogame {

/// Whether the building shortens the time of other buildings, and of its own later levels.
constexpr bool is_factory(int item) {
    return item == id::robotics_factory || item == id::nanite_factory;
}

/// Of one level, or of one unit whatever the level.
Seconds time_of(int item, Amount level, const Counts& buildings, const Player& player, Steps steps = {});

/// One after another.
Seconds time_of(const Purchase& purchase, Counts buildings, const Player& player);

} // namespace vzorce::ogame
