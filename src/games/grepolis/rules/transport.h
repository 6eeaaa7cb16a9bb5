// Room for troops on ships.
#pragma once

#include "core/calculator/steps.h"
#include "games/grepolis/data/units.h"

namespace vzorce::grepolis {

/// Of this kind of transport, to carry all of the army's troops.
Amount transports_needed(const Counts& army, int transport, bool bunks, Steps steps = {});

/// The slots that the army's transports have left; below 0 if some troops do not fit.
Amount free_slots(const Counts& army, bool bunks);

/// The army with just enough transports: fast ones if it has any, else slow ones.
Counts with_transports(Counts army, bool bunks);

} // namespace vzorce::grepolis
