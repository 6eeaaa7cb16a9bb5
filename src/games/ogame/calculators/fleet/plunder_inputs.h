// The inputs of ogame.plunder, for actions that open it.
#pragma once

#include "core/calculator/input.h"
#include "games/ogame/rules/fleet/plunder.h"

namespace vzorce::ogame::plunder_input {

inline constexpr auto metal = input::whole("metal");
inline constexpr auto crystal = input::whole("crystal");
inline constexpr auto deuterium = input::whole("deuterium");
inline constexpr auto loot_percent =
    input::decimal("loot_percent", 0, 100).with_default(default_loot_percent).in_steps_of(25);
inline constexpr auto capacity = input::whole("capacity").optional();
inline constexpr auto carried = input::whole("carried");

} // namespace vzorce::ogame::plunder_input
