// What a fleet is sent to do.
#pragma once

#include "games/ogame/data/ids.h"

#include <cstdint>
#include <optional>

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

/// The ship without which the game does not offer the mission.
constexpr std::optional<ItemId> ship_needed_for(Mission mission) {
    switch (mission) {
    case Mission::Espionage: return id::espionage_probe;
    case Mission::Recycling: return id::recycler;
    case Mission::Colonisation: return id::colony_ship;
    case Mission::MoonDestruction: return id::deathstar;
    default: return std::nullopt;
    }
}

} // namespace vzorce::ogame
