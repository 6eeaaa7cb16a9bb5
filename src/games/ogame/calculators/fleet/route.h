// The inputs that say which ships fly where, shared by the calculators that send a fleet.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/form.h"
#include "games/ogame/account/account_inputs.h"
#include "games/ogame/rules/distance.h"
#include "games/ogame/rules/flight.h"

#include <array>
#include <string_view>
#include <vector>

namespace vzorce::ogame {

namespace route {

inline constexpr Coordinates max_coordinates{max_galaxies, max_systems, deep_space};
inline constexpr auto from = input::coordinates("from", max_coordinates);
inline constexpr auto to = input::coordinates("to", max_coordinates);
inline constexpr auto from_if_given = from.optional();
inline constexpr auto to_if_given = to.optional();

/// Sweeps keep to tens, which every class can fly.
inline constexpr auto throttle =
    input::whole("speed_percent", 5, full_throttle).with_default(full_throttle).in_steps_of(10);

inline constexpr std::array<std::string_view, 9> mission_names{
    "transport",    "deployment", "attack",      "espionage",       "recycling",
    "colonisation", "expedition", "acs_defence", "moon_destruction"};
inline constexpr auto mission = input::choice<Mission>("mission", mission_names);
inline constexpr auto hold_hours = input::whole("hold_hours", 0, max_level);
inline constexpr auto to_ally = input::flag("to_ally");
inline constexpr auto fixed_moon_speed = input::flag("fixed_moon_speed");
inline constexpr auto skipped_systems = input::whole("skipped_systems", 0, max_systems);
inline constexpr auto known_speed = input::whole("known_speed", 1, 10'000'000'000).optional();
inline constexpr auto departure = input::line("departure");

} // namespace route

Text name_of(Mission mission);

/// `ships`, offering only those that fly.
Field flying_ships_field();
/// The mission, and what only some missions ask for.
std::vector<Field> with_orders(std::vector<Field> fields);
/// The player's drives, the universe, the lifeforms and the clock, after a calculator's own sections.
Form make_flight_form(std::vector<Section> sections);

Orders read_orders(const Inputs& in);

// Each of these says whether it refused.

/// `from` or `to`, if given and beyond the universe.
bool refuse_outside(const Inputs& in, Answer& out);
/// One of `ships` that cannot fly, or that the rule set lacks.
bool refuse_grounded(const Inputs& in, Answer& out);

/// Warns of a stay that an expedition cannot make, and of a mission without the ship that it needs.
void check_orders(const Counts& ships, const Orders& orders, const Account& account, Answer& out);
/// Marked as bad if the tanks are too small for the trip.
Quantity fuel_cell(Amount fuel, const Trip& trip);

/// Warns if the tanks are too small for the trip.
void check_tank(const Trip& trip, Answer& out);

} // namespace vzorce::ogame
