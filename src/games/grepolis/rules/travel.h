// How long an army takes from one city to another. Distances are in the map's pixels.
#pragma once

#include "core/base/rational.h"
#include "core/calculator/steps.h"
#include "games/grepolis/data/units.h"

namespace vzorce::grepolis {

enum class Destination : std::uint8_t { Unknown, OwnIsland, OtherIsland };

/// Everything that changes an army's speed.
struct SpeedModifiers {
    Rational world_speed = 1;
    Rational unit_speed = 1;
    Amount atalanta_level = 0;
    Amount sirens = 0;
    bool older_atalanta = false; ///< Her bonus as it was until June 2025
    bool movement_boost = false;
    bool meteorology = false;
    bool cartography = false;
    bool lighthouse = false;
    bool set_sail = false;
};

Rational setup_seconds(const SpeedModifiers& modifiers, Steps steps = {});

Rational speed_of(ItemId unit, const SpeedModifiers& modifiers, Steps steps = {});

/// Troops that neither sail nor fly reach only their own island.
bool can_reach(ItemId unit, Destination destination);

/// Returns the slowest ship, or the slowest unit if there are no ships. The army must not be empty.
ItemId slowest_unit(const Counts& army, const SpeedModifiers& modifiers);

Seconds travel_time(ItemId unit, const Rational& distance, const SpeedModifiers& modifiers, Steps steps = {});

/// The unit takes at most `time` for any distance below this one. It is not positive if there is none.
Rational distance_limit(ItemId unit, Seconds time, const SpeedModifiers& modifiers);

/// Without the setup time.
Rational seconds_per_pixel(ItemId unit, const SpeedModifiers& modifiers);

/// Returns the middle of the range of distances that take this unit `time`, which must be at least the setup
/// time.
Rational distance_covered(ItemId unit, Seconds time, const SpeedModifiers& modifiers, Steps steps = {});

} // namespace vzorce::grepolis
