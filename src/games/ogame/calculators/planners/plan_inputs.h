// The inputs of What to build next that its tables and buttons change.
#pragma once

#include "games/ogame/account/pin_inputs.h"
#include "games/ogame/calculators/shared/planet_forms.h"

namespace vzorce::ogame::plan_input {

inline constexpr auto colony_position = planet_input::place_in_system("colony_position");
inline constexpr auto colony_temperature = planet_input::temperature("colony_temperature");
inline constexpr auto colony_ships = input::whole("colony_ships", 0, max_units);

inline constexpr auto group_repeats = input::flag("group_repeats");
inline constexpr auto by_start = input::flag("sort_by_start");

} // namespace vzorce::ogame::plan_input
