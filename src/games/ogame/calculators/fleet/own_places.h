// The player's planets and moons, as the destinations of a deployment.
#pragma once

#include "core/calculator/account.h"
#include "games/ogame/account/planet_inputs.h"

#include <span>
#include <vector>

namespace vzorce::ogame {

namespace route {

/// Of the kind that a raid list sends. Left out where the account has no ships at all.
inline constexpr auto ships_there = input::whole("ships_there", 0, max_units).optional();

const Form& place_form();
inline constexpr auto own_places = input::records("own_places", place_form, 0, 2 * planet_input::max_planets);

} // namespace route

/// With a ship, each place also says how many of those it has.
void derive_own_places(const AccountView& view, Inputs& derived, std::optional<ItemId> ship = {});
/// The more of what a planet and its moon have.
std::optional<Amount> ships_at(Place place, const Inputs& in);
/// Of records in `place_form`.
std::vector<Place> read_places(std::span<const Inputs> records);

/// Sets `own_places` only for a deployment, so that no other flight's link tells where the player lives.
const AccountPart* own_places_part();

/// `own_places` without the one that the fleet leaves, and `to`. Each is listed once.
std::vector<Place> read_deployment_targets(const Inputs& in);

} // namespace vzorce::ogame
