// The inputs that the paste box and the raid list share.
#pragma once

#include "core/base/error.h"
#include "core/calculator/account.h"
#include "core/calculator/form.h"
#include "core/calculator/inputs.h"
#include "games/ogame/account/preference_inputs.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/rules/fleet/raid.h"

#include <vector>

namespace vzorce::ogame::raid_input {

inline constexpr auto text = input::lines("text");

inline constexpr auto fleet_base = input::coordinates("fleet_base", route::max_coordinates).optional();

/// Sets `fleet_base`, unless the player has typed where all flights start.
const AccountPart* fleet_base_part();

/// Each answer reads the whole text again.
inline constexpr int max_answers = 256;

/// The player's sections follow `first`.
Form make_raid_form(std::vector<Section> first, std::vector<Field> of_player,
                    std::vector<const Input*> also_accepted);

/// Fails on a ship that the rule set lacks, or that carries nothing.
Result<Raider> read_raider(const Inputs& in);

} // namespace vzorce::ogame::raid_input
