// The inputs that say which ships fly where, shared by the calculators that send a fleet.
#pragma once

#include "core/base/error.h"
#include "core/calculator/answer.h"
#include "core/calculator/form.h"
#include "games/ogame/account/account_inputs.h"
#include "games/ogame/data/place.h"
#include "games/ogame/rules/fleet/distance.h"
#include "games/ogame/rules/fleet/flight.h"

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace vzorce::ogame {

namespace route {

inline constexpr Place max_coordinates{max_galaxies, max_systems, deep_space};
inline constexpr auto from = input::coordinates("from", max_coordinates);
inline constexpr auto to = input::coordinates("to", max_coordinates);
inline constexpr auto from_if_given = from.optional();
inline constexpr auto to_if_given = to.optional();

/// Sweeps use steps of 10, which every class can fly.
inline constexpr auto throttle =
    input::whole("speed_percent", 5, full_throttle).with_default(full_throttle).in_steps_of(10);

inline constexpr std::array<std::string_view, 9> mission_names{
    "transport",    "deployment", "attack",      "espionage",       "recycling",
    "colonisation", "expedition", "acs_defence", "moon_destruction"};
inline constexpr auto mission = input::choice<Mission>("mission", mission_names);
inline constexpr auto hold_hours = input::hours("hold_hours", 0, max_level);
inline constexpr auto to_ally = input::flag("to_ally");
inline constexpr auto fixed_moon_speed = input::flag("fixed_moon_speed");
inline constexpr auto skipped_systems = input::whole("skipped_systems", 0, max_systems);
inline constexpr auto back_at = input::line("back_at").required();
inline constexpr auto empty_systems = input::decimals("empty_systems", 1, max_systems);
inline constexpr auto known_speed = input::whole("known_speed", 1, 10'000'000'000).optional();
inline constexpr auto departure = input::line("departure");

} // namespace route

Text name_of(Mission mission);

/// Sets `from` to the coordinates of the page's planet or moon.
void derive_origin(const AccountView& view, Inputs& derived);
const AccountPart* origin_part();
Amount flying_ship_count(const Inputs& body);
/// Of a planet and its moon, a flight starts from the one with more ships.
inline constexpr PlaceInput origin_place{&route::from, flying_ship_count};

/// Makes another page start from where this one does.
Change start_at(std::optional<Place> origin);

/// The field for `ships`, which offers only ships that can fly.
Field flying_ships_field();
/// The field for `empty_systems`, which shows only where the universe skips systems.
Field empty_systems_field();
/// Appends the mission, and the fields that only some missions need.
std::vector<Field> with_mission_fields(std::vector<Field> fields);
/// Appends the sections for drives, universe, lifeforms and clock to a calculator's own sections.
Form make_flight_form(std::vector<Section> sections, std::span<const Input* const> also_accepted = {});

FlightOptions read_flight_options(const Inputs& in);
/// In order, and each once.
std::vector<int> read_empty_systems(const Inputs& in);
/// The distance without the `empty_systems` on the way.
Amount flown_distance(Place from, Place to, const Inputs& in, const Universe& universe);

/// Fails if the place lies outside the universe, and names `input` as the cause.
Result<void> check_place(Place place, Amount galaxies, Amount systems, std::string_view input);
/// Fails if `from` or `to` is given and lies outside the universe.
Result<void> check_route(const Inputs& in);
/// Fails if one of `ships` cannot fly, or does not exist in the rule set.
Result<void> check_flying_ships(const Inputs& in);
/// Fails if the account's class cannot choose this throttle.
Result<void> check_throttle(Amount throttle, const Account& account);

/// Warns if an expedition's holding time is not allowed, or if the mission needs a ship that the fleet lacks.
void warn_of_mission(const Counts& ships, const FlightOptions& options, const Account& account, Answer& out);
/// The cell is marked as bad if the fleet cannot carry the trip's fuel.
Quantity fuel_cell(Amount fuel, const Trip& trip);

/// Warns if the fleet cannot carry the trip's fuel.
void warn_of_fuel_capacity(const Trip& trip, Answer& out);

} // namespace vzorce::ogame
