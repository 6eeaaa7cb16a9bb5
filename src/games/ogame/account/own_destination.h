#pragma once

#include "games/ogame/account/account_inputs.h"
#include "games/ogame/rules/fleet/distance.h"

namespace vzorce::ogame::account_input {

/// A `to` for which the page offers the player's own planets and moons.
inline constexpr auto own_destination =
    input::coordinates("to", Place{max_galaxies, max_systems, deep_space}).optional();

} // namespace vzorce::ogame::account_input
