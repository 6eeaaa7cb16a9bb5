// What a fleet is sent to do.
#pragma once

#include <cstdint>

namespace vzorce::ogame {

enum class Mission : std::uint8_t {
    Transport,
    Deployment,
    Attack,
    Espionage,
    Recycling,
    Colonisation,
    Expedition,
    AcsDefence,
    MoonDestruction,
};

/// Whether the fleet stays at its target for some hours.
constexpr bool holds(Mission mission) {
    return mission == Mission::Expedition || mission == Mission::AcsDefence;
}

} // namespace vzorce::ogame
