// The planets and moons as the empire's sheet shows them.
#pragma once

#include "games/ogame/calculators/shared/planet_forms.h"

namespace vzorce::ogame::empire_input {

const Form& body_form();
/// It has the name of planet_input::planets, so that whatever reads those reads these.
inline constexpr auto bodies = input::records("planets", body_form, 0, 2 * planet_input::max_planets);

} // namespace vzorce::ogame::empire_input
