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

/// Everything that changes an army's speed.
struct SpeedModifiers {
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

/// Measures between the islands' corners. The cities themselves may be a few hundred pixels away.
double distance_between(Island from, Island to, Steps steps = {});

Rational setup_seconds(const SpeedModifiers& modifiers, Steps steps = {});

Rational speed_of(ItemId unit, const SpeedModifiers& modifiers, Steps steps = {});

/// Returns the slowest ship, or the slowest unit if there are no ships. The army must not be empty.
ItemId slowest_unit(const Counts& army, const SpeedModifiers& modifiers);

Seconds travel_time(ItemId unit, const Rational& distance, const SpeedModifiers& modifiers, Steps steps = {});

/// Returns the middle of the range of distances that take this unit `time`, which must be at least the setup
/// time.
Rational distance_covered(ItemId unit, Seconds time, const SpeedModifiers& modifiers, Steps steps = {});

} // namespace vzorce::grepolis
