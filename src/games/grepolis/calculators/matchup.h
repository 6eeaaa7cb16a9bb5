// The inputs that decide morale, for every calculator that needs it.
#pragma once

#include "core/calculator/inputs.h"
#include "games/grepolis/account/account.h"
#include "games/grepolis/rules/morale.h"

namespace vzorce::grepolis {

inline constexpr auto defender_points = input::whole("defender_points").required();
inline constexpr auto defender_cities = input::whole("defender_cities", 1, max_cities).with_default(1);
inline constexpr auto ghost_town = input::flag("ghost_town");
inline constexpr auto siege = input::flag("siege");
inline constexpr auto wonder_island = input::flag("wonder_island");
inline constexpr auto temple = input::flag("temple");

/// The player may enter the morale itself instead of the points.
inline constexpr auto given_morale = input::decimal("morale_percent", min_morale, full_morale).optional();

Matchup read_matchup(const Inputs& in);

Section morale_world_section();

/// Shows enough decimals that a morale just below full does not read as 100%.
Quantity as_morale(const Rational& percent);

} // namespace vzorce::grepolis
