// An OGame account: the universe, the player, planets and moons, and named fleets.
#pragma once

#include "core/calculator/account.h"
#include "games/ogame/account/import_inputs.h"
#include "games/ogame/account/planet_inputs.h"
#include "games/ogame/account/preference_inputs.h"
#include "games/ogame/account/queue_inputs.h"

namespace vzorce::ogame {

namespace account_input {

const Form& body_form();
const Form& fleet_form();

/// The planets and the moons.
inline constexpr auto bodies = input::records("planets", body_form, 0, 2 * planet_input::max_planets);
inline constexpr auto fleets = input::records("fleets", fleet_form, 0, 40);

/// What the account keeps beside its bodies and fleets.
std::vector<const Input*> player_inputs();

} // namespace account_input

namespace subject {

/// These two share the player's choice, as the game's own planet list does.
extern const Subject planet;
extern const Subject body;
/// A choice of its own, as the moon with the phalanx is seldom where the player builds.
extern const Subject moon;
/// A timed strike must not move when another page picks a planet.
extern const Subject strike_base;
extern const Subject fleet;

} // namespace subject

bool is_moon_body(const Inputs& body);
/// Its name and place. Planets and moons without a name are numbered apart.
Message name_of_body(std::span<const Inputs> bodies, std::size_t index);
/// Whether the ship exists in the universe, and can leave a planet.
bool is_flying(const Inputs& in, ItemId ship);

const AccountSchema& account_schema();

} // namespace vzorce::ogame
