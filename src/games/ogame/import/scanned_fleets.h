// The fleets that a phalanx saw, each with the place and the time at which it lands.
#pragma once

#include "games/ogame/import/paste.h"
#include "games/ogame/rules/fleet/flight.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

struct ScannedFleet {
    Instant arrival;
    Place landing; ///< For a fleet that returns, this is where it once started
    bool lands_on_moon = false;
    std::optional<Place> coming_from; ///< A joint attack has none
    std::optional<Mission> mission;
    bool returns = false;
    std::optional<Amount> total;
    std::optional<Counts> ships; ///< Known only if they add up to the total

    /// Whether it stays where it lands, and so defends the place.
    [[nodiscard]] bool stays() const {
        return returns || mission == Mission::Deployment || mission == Mission::AcsDefence;
    }
    [[nodiscard]] bool lands_at(const Report& report) const {
        return landing == report.place && lands_on_moon == report.is_moon.value_or(false);
    }
};

/// Leaves out a fleet whose time or landing place is missing.
std::vector<ScannedFleet> fleets_of(const PhalanxScan& scan);

} // namespace vzorce::ogame
