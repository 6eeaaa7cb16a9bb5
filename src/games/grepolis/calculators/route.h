// The inputs of a journey, for the travel page and the attack planner.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"
#include "games/grepolis/rules/travel.h"

#include <optional>

namespace vzorce::grepolis {

inline constexpr auto attackers = input::counts("attackers", attacking_units, max_units);
inline constexpr auto bunks = input::flag("bunks");

inline constexpr Output slow_transports{"transports_needed"};
inline constexpr Output fast_transports{"fast_transports_needed"};
inline constexpr Output loot_capacity{"loot_capacity"};

Section route_section();
Section speed_section();

Pace read_pace(const Inputs& in);

/// Empty if the player gave none, or if it was refused.
std::optional<Rational> read_distance(const Inputs& in, const Pace& pace, Answer& out);

/// Sets the transports and the loot of the attackers, and warns if they do not fit on board.
void answer_load(const Inputs& in, Answer& out);

} // namespace vzorce::grepolis
