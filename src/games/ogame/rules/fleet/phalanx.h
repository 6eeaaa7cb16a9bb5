// How far a sensor phalanx sees, and which flights it shows.
#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/rules/account.h"
#include "games/ogame/rules/fleet/mission.h"
#include "games/ogame/rules/universe.h"

#include <optional>

namespace vzorce::ogame {

inline constexpr Amount scan_deuterium = 5000;

/// The range in systems, in each direction. Level 1 scans only its own system. Level 0 also returns 0, but
/// scans nothing.
Amount phalanx_range(Amount level, const Universe& universe, const Account& account, Steps steps = {});
Amount phalanx_level_for(Amount systems, const Universe& universe, const Account& account, Steps steps = {});

struct ScannedFlight {
    Mission mission = Mission::Attack;
    bool homeward = false; ///< Returning or recalled
    bool to_moon = false;
};

/// Whether a scan of the planet at either end shows the flight.
struct PhalanxVisibility {
    std::optional<bool> at_origin; ///< Empty if no source documents it
    bool at_target;
};

PhalanxVisibility phalanx_visibility(const ScannedFlight& flight, Ruleset ruleset);

} // namespace vzorce::ogame
