// How long building, research and demolition take.
#pragma once

#include "core/base/duration.h"
#include "core/calculator/items.h"
#include "core/calculator/steps.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"

namespace vzorce::ogame {

/// Whether the building shortens the time of other buildings, and of its own later levels.
constexpr bool is_factory(ItemId item) {
    return item == id::robotics_factory || item == id::nanite_factory;
}

/// The level of the planet's laboratory, plus those that the research network adds for this research.
Amount effective_lab_level(ItemId research, const Counts& buildings, const Player& player, Steps steps = {});

/// The time to build one level. For a ship or a defence it is the time of one unit, and `level` is ignored.
Seconds build_time_of(ItemId item, Amount level, const Counts& buildings, const Player& player,
                      Steps steps = {});

/// The time to build all of the purchase's levels or units, one after another.
Seconds build_time_of(const Purchase& purchase, Counts buildings, const Player& player);

} // namespace vzorce::ogame
