#pragma once

#include "core/calculator/figures.h"
#include "games/ogame/import/paste.h"

namespace vzorce::ogame {

/// Both sides with their survivors, and a button that simulates the battle.
Table preview(const CombatReport& report);

} // namespace vzorce::ogame
