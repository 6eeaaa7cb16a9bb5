// Finds flights that keep a fleet away until a chosen time.
#pragma once

#include "core/base/coordinates.h"
#include "games/ogame/rules/flight.h"

#include <vector>

namespace vzorce::ogame {

struct SaveRequest {
    Coordinates from;
    Mission mission = Mission::Transport;
    Seconds away = 0;      ///< From the departure until the fleet should land
    Seconds tolerance = 0; ///< Allowed both early and late
    bool one_way = false;  ///< The time applies to the arrival at the target, not to the return
    std::size_t max_options = 40;
};

struct SaveOption {
    Coordinates to;
    int throttle = 0;
    Seconds late = 0; ///< Below 0 if it lands early
    Trip trip{};
};

struct SavePlan {
    /// Sorted by fuel, then by closeness to the requested time. A destination in another system or galaxy
    /// represents all of that system or galaxy.
    std::vector<SaveOption> options;
    Amount matches = 0;               ///< Includes those beyond `max_options`
    Seconds nearest_miss = saturated; ///< The smallest tolerance that gives a match
};

SavePlan plan_fleet_save(const Flight& flight, const SaveRequest& request, const Universe& universe,
                         const Account& account);

} // namespace vzorce::ogame
