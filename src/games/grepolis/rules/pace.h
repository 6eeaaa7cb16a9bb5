// Works out from an attack's travel time which units can be its slowest.
#pragma once

#include "games/grepolis/rules/map.h"
#include "games/grepolis/rules/travel.h"

#include <vector>

namespace vzorce::grepolis {

/// What the defender knows about an attack.
struct Sighting {
    Distance distance;
    Destination destination = Destination::Unknown;
    /// The time that it had left when it became visible lies between these two.
    Seconds shortest{};
    Seconds longest{};
    Seconds shift{};        ///< The game moves an arrival by up to this, either way
    SpeedModifiers world{}; ///< With no bonus
};

/// One way to explain a sighting.
struct Pace {
    ItemId unit{};
    SpeedModifiers modifiers{};
    bool helmet = false; ///< Hades' helmet hid the first tenth of the way

    /// Whether it takes more than the research and the Lighthouse of the attacker's town.
    [[nodiscard]] bool is_unusual() const {
        return helmet || modifiers.movement_boost || modifiers.atalanta_level > 0 || modifiers.sirens > 0;
    }
};

/// Each unit that fits, with the fewest kinds of unusual bonuses that make it fit. The usual ones come first.
std::vector<Pace> possible_paces(const Sighting& sighting);

} // namespace vzorce::grepolis
