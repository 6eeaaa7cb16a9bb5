// Finds flights that keep a fleet away until a chosen time.
#pragma once

#include "core/base/duration.h"
#include "games/ogame/data/place.h"
#include "games/ogame/rules/fleet/flight.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

struct FleetSaveRequest {
    Place from;
    Mission mission = Mission::Transport;
    Seconds away = 0s;      ///< From the departure until the fleet should land
    Seconds tolerance = 0s; ///< Allowed both early and late
    bool one_way = false;   ///< The time applies to the arrival at the target, not to the return
    std::size_t max_options = 40;
    std::vector<Place>
        own_places{};           ///< The player's other planets and moons: all that a deployment can fly to
    std::vector<int> skipped{}; ///< The systems of the origin's galaxy that flights do not count
};

struct FleetSaveOption {
    Place to;
    int throttle = 0;
    Seconds late = 0s; ///< Below 0 if it lands early
    Trip trip{};
};

struct FleetSavePlan {
    /// Sorted by fuel, then by closeness to the requested time. A destination in another system or galaxy
    /// represents all of that system or galaxy, except for a deployment.
    std::vector<FleetSaveOption> options;
    Amount matches = 0;                        ///< Includes those beyond `max_options`
    Seconds nearest_miss = saturated_duration; ///< The smallest tolerance that gives a match
};

FleetSavePlan plan_fleet_save(const Flight& flight, const FleetSaveRequest& request, const Universe& universe,
                              const Account& account);

/// The cheapest deployment that is still on its way when it must turn round to be home on time.
std::optional<FleetSaveOption> cheapest_to_recall(const Flight& flight, const FleetSaveRequest& request,
                                                  const Universe& universe, const Account& account);

} // namespace vzorce::ogame
