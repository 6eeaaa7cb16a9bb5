// The steps that the player has pinned in their plan, or left out of it.
#pragma once

#include "games/ogame/account/planet_inputs.h"

namespace vzorce::ogame::plan_input {

// A record of `pinned` or `left_out`.
inline constexpr auto item = input::item("item", all_items).optional();
inline constexpr auto level = input::whole("level", 0, max_level);
/// Left out, it means every planet.
inline constexpr const auto& planet = planet_input::reference;

const Form& own_level_form();
inline constexpr int max_own_levels = 60;
inline constexpr auto pinned = input::records("pinned", own_level_form, 0, max_own_levels);
inline constexpr auto left_out = input::records("left_out", own_level_form, 0, max_own_levels);

} // namespace vzorce::ogame::plan_input
