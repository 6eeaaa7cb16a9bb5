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
    Seconds tolerance = 0; ///< Either way
    bool one_way = false;  ///< It should land at its target, and not back home
    std::size_t max_options = 40;
};

struct SaveOption {
    Coordinates to;
    int throttle = 0;
    Seconds late = 0; ///< Below 0 if it lands early
    Trip trip{};
};

struct SavePlan {
    /// Cheapest first, then nearest to the time. A place stands for its whole system or galaxy, unless the
    /// origin shares that.
    std::vector<SaveOption> options;
    Amount matches = 0;               ///< With those beyond `max_options`
    Seconds nearest_miss = saturated; ///< The least tolerance that finds anything
};

SavePlan plan_fleet_save(const Flight& flight, const SaveRequest& request, const Universe& universe,
                         const Account& account);

} // namespace vzorce::ogame
