// The inputs that the paste box and the raid list share.
#pragma once

#include "core/base/error.h"
#include "core/calculator/account.h"
#include "core/calculator/form.h"
#include "core/calculator/inputs.h"
#include "games/ogame/account/preference_inputs.h"
#include "games/ogame/calculators/fleet/own_places.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/rules/fleet/raid.h"

#include <vector>

namespace vzorce::ogame::raid_input {

inline constexpr auto text = input::lines("text");

/// A battle starts from the nearest of these.
inline constexpr auto fleet_bases =
    input::records("fleet_bases", route::place_form, 0, 2 * planet_input::max_planets);

/// Sets them to the places with at least half the warships of the strongest, by price, unless the player has
/// typed where all flights start.
const AccountPart* fleet_bases_part();

/// Each answer reads the whole text again.
inline constexpr int max_answers = 256;

/// The player's sections follow `first`.
Form make_raid_form(std::vector<Section> first, std::vector<Field> of_player,
                    std::vector<const Input*> also_accepted);

/// Fails on a ship that the rule set lacks, or that carries nothing.
Result<Raider> read_raider(const Inputs& in);

} // namespace vzorce::ogame::raid_input
