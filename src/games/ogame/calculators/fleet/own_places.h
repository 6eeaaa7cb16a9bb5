// The player's planets and moons, as the destinations of a deployment.
#pragma once

#include "core/calculator/account.h"
#include "games/ogame/account/planet_inputs.h"

#include <vector>

namespace vzorce::ogame {

namespace route {

const Form& place_form();
inline constexpr auto own_places = input::records("own_places", place_form, 0, 2 * planet_input::max_planets);

} // namespace route

/// Sets `own_places` only for a deployment, so that no other flight's link tells where the player lives.
const AccountPart* own_places_part();

/// `own_places` without the one that the fleet leaves, and `to`. Each is listed once.
std::vector<Place> read_deployment_targets(const Inputs& in);

} // namespace vzorce::ogame
