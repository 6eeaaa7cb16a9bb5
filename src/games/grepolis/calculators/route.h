// The inputs of a journey, for the travel page and the attack planner.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"
#include "games/grepolis/account/account.h"
#include "games/grepolis/rules/travel.h"

#include <optional>

namespace vzorce::grepolis {

inline constexpr Output slow_transports{"transports_needed"};
inline constexpr Output fast_transports{"fast_transports_needed"};
inline constexpr Output loot_capacity{"loot_capacity"};

Section route_section();
Section speed_section();

SpeedModifiers read_speed_modifiers(const Inputs& in);

/// The distance is empty if the player gave none. Steps and notes are added to `out`.
Result<std::optional<Rational>> read_distance(const Inputs& in, const SpeedModifiers& modifiers, Answer& out);

/// Sets the transports and the loot of the attackers, and warns if they do not fit on board.
void answer_transports(const Inputs& in, Answer& out);

} // namespace vzorce::grepolis
