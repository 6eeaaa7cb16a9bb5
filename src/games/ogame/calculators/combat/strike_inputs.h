// The inputs of the strike that other calculators hand to it.
#pragma once

#include "core/calculator/input.h"

namespace vzorce::ogame::strike_input {

inline constexpr auto land_at = input::line("land_at").of_event();
inline constexpr auto delay = input::duration("delay", 0s, 1h);

} // namespace vzorce::ogame::strike_input
