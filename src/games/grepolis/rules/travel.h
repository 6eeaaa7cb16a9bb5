// How long an army takes from one city to another. Distances are in the map's pixels.
#pragma once

#include "core/base/rational.h"
#include "core/calculator/steps.h"
#include "games/grepolis/data/units.h"

namespace vzorce::grepolis {

struct Island {
    Amount x = 0;
    Amount y = 0;
};

/// All that speeds an army up.
struct Pace {
    Rational world_speed = 1;
    Rational unit_speed = 1;
    Amount atalanta_level = 0;
    Amount sirens = 0;
    bool movement_boost = false;
    bool meteorology = false;
    bool cartography = false;
    bool lighthouse = false;
    bool set_sail = false;
};

/// Between the islands' corners: the cities themselves lie up to a few hundred pixels off.
double distance_between(Island from, Island to, Steps steps = {});

Rational setup_seconds(const Pace& pace, Steps steps = {});

Rational speed_of(int unit, const Pace& pace, Steps steps = {});

/// The slowest unit, or the slowest ship if there is one. The army must not be empty.
int pace_setter(const Counts& army, const Pace& pace);

Seconds travel_seconds(int unit, const Rational& distance, const Pace& pace, Steps steps = {});

/// The middle of the distances that this unit takes so long over. `seconds` must cover the setup time.
Rational distance_covered(int unit, Seconds seconds, const Pace& pace, Steps steps = {});

} // namespace vzorce::grepolis
