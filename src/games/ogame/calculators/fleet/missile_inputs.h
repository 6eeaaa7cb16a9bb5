#pragma once

#include "games/ogame/account/account_inputs.h"

namespace vzorce::ogame::missile_input {

inline constexpr auto target_armour = input::whole("target_armour", 0, max_level);

} // namespace vzorce::ogame::missile_input
