// The inputs that the calculators about moons share.
#pragma once

#include "core/calculator/form.h"
#include "core/calculator/inputs.h"
#include "games/ogame/rules/fleet/moon.h"

namespace vzorce::ogame {

namespace moon_input {

inline constexpr Amount highest_cap_percent = 40;

inline constexpr auto debris = input::whole("debris");
/// At the maximum diameter the fleet is certain to be lost.
inline constexpr auto diameter = input::whole("diameter", 1, 40'000).required();
inline constexpr auto cap_percent =
    input::whole("moon_cap_percent", default_moon_cap_percent, highest_cap_percent)
        .with_default(default_moon_cap_percent);

} // namespace moon_input

Section moon_modifiers_section();
MoonModifiers read_moon_modifiers(const Inputs& in);

} // namespace vzorce::ogame
