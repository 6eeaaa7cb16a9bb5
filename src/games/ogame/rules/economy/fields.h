// Limits on the fields of a planet or a moon, and on the number of planets.
#pragma once

#include "core/calculator/items.h"
#include "core/calculator/steps.h"
#include "games/ogame/rules/player.h"

namespace vzorce::ogame {

/// Whether the item uses a field. The Space Dock and the lifeforms' buildings use none.
bool takes_fields(ItemId item);

Amount fields_used(const Counts& buildings);

Amount planet_fields(Amount diameter, const Counts& buildings, const Universe& universe, Steps steps = {});
Amount moon_fields(const Counts& buildings, const Player& player);

/// Whether the buildings can only be a moon's.
bool is_moon(const Counts& buildings);

/// The level of Astrophysics at which the current rules allow this many planets.
Amount astrophysics_for(Amount planets);
/// The level at which they allow a colony at this position, from 1 to 15.
Amount astrophysics_for_position(int position);

inline constexpr Amount classic_planet_limit = 9;

} // namespace vzorce::ogame
