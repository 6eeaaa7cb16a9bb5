// The inputs of a journey, for the travel page and the attack planner.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"
#include "games/grepolis/account/account.h"
#include "games/grepolis/rules/travel.h"

#include <cstdint>
#include <optional>

namespace vzorce::grepolis {

inline constexpr Output slow_transports{"transports_needed"};
inline constexpr Output fast_transports{"fast_transports_needed"};
inline constexpr Output loot_capacity{"loot_capacity"};

inline constexpr auto other_island = input::flag("other_island");

enum class Destination : std::uint8_t { Unknown, OwnIsland, OtherIsland };

struct Journey {
    SpeedModifiers modifiers{};
    std::optional<Rational> distance{}; ///< Empty if the player gave none
    Destination destination = Destination::Unknown;
    bool by_sea = false; ///< Troops that do not fly go on transports
    Counts army{};       ///< The player's, with any transports that it lacks
};

Section route_section();
Section speed_section();

/// Steps and notes are added to `out`.
Result<Journey> read_journey(const Inputs& in, Answer& out);

/// Sets the transports and the loot of the attackers, and warns of transports that were added.
void answer_transports(const Inputs& in, const Journey& journey, Answer& out);

} // namespace vzorce::grepolis
