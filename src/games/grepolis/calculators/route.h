// The inputs of a journey, for the travel page and the attack planner.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"
#include "games/grepolis/account/account.h"
#include "games/grepolis/data/heroes.h"
#include "games/grepolis/rules/travel.h"

#include <optional>

namespace vzorce::grepolis {

inline constexpr Output slow_transports{"transports_needed"};
inline constexpr Output fast_transports{"fast_transports_needed"};
inline constexpr Output loot_capacity{"loot_capacity"};

inline constexpr auto other_island = input::flag("other_island");

inline constexpr auto movement_boost = input::flag("movement_boost");
inline constexpr auto atalanta_level = input::whole("atalanta_level", 0, max_hero_level);
inline constexpr auto older_atalanta = input::flag("older_atalanta");
inline constexpr auto given_distance = input::decimal("distance", 0, 200'000).optional();
inline constexpr auto known_seconds = input::duration("known_seconds", 1s, 10'000'000s).optional();

struct Route {
    std::optional<Distance> distance{}; ///< Empty if the player gave none
    Destination destination = Destination::Unknown;
};

struct Journey {
    SpeedModifiers modifiers{};
    Route route{};
    bool by_sea = false; ///< Troops that do not fly go on transports
    Counts army{};       ///< The player's, with any transports that it lacks
};

Section route_section();
/// What the account and the world's files mostly fill in.
Section places_section();
Section speed_section();

/// The world's speeds, without any bonus.
SpeedModifiers read_world_speeds(const Inputs& in);
/// Adds a town's research and Lighthouse, and a command's spell and hero. A page may have the inputs of all
/// three.
SpeedModifiers read_speed_modifiers(const Inputs& world, const Inputs& origin, const Inputs& command);

Route route_between(const Place& from, const Place& to, Steps steps = {});

/// Fails if the origin and the target are on one island, but give it two types. Both places must be valid.
Result<void> check_island_type(const PlaceInputs& from, const Inputs& origin, const Inputs& in);

// These two add their steps and notes to `out`.
Result<Route> read_route(const Inputs& in, Answer& out);
Result<Journey> read_journey(const Inputs& in, Answer& out);

/// Sets the transports and the loot of the attackers, and warns of transports that were added.
void answer_transports(const Inputs& in, const Journey& journey, Answer& out);

} // namespace vzorce::grepolis
