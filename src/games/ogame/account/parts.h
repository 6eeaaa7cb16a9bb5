// The parts of an account that calculators need.
#pragma once

#include "core/calculator/account.h"

namespace vzorce::ogame::part {

/// The universe, classes, officers, research and preferences.
const AccountPart* player();
/// The totals of the game's lifeform bonus page. A calculator that has all planets adds them up itself.
const AccountPart* lifeform_totals();
const AccountPart* income();
const AccountPart* empire_stock();

/// One planet's levels, settings and stock, and the laboratories of the others.
const AccountPart* planet();
/// The same for a planet or a moon.
const AccountPart* body();
/// What one planet or moon is building, and for how long yet.
const AccountPart* queues();

/// The ships on a planet or a moon, to start `ships` from. Editing them changes only the page.
const AccountPart* ships_to_send();

} // namespace vzorce::ogame::part
