#pragma once

#include "games/ogame/account/account_inputs.h"
#include "games/ogame/rules/fleet/distance.h"

namespace vzorce::ogame::account_input {

/// A `to` for which the page offers the player's own planets and moons.
extern const InputOf<Place> own_destination;

} // namespace vzorce::ogame::account_input
