#include "games/ogame/calculators/fleet/route_inputs.h"

#include "core/calculator/clock_inputs.h"
#include "core/locale/catalogue.h"
#include "core/time/clock.h"
#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/fleet/expedition.h"

#include <algorithm>
#include <string>

namespace vzorce::ogame {
namespace {

/// The speed of every moon destruction from version 12.9 on, according to proxyforgame.
constexpr Amount moon_destruction_speed = 310;

bool may_hold(const Inputs& in) {
    return holds(in[route::mission]) || in[route::hold_hours] > 0;
}

bool may_fly_to_warriors(const Inputs& in) {
    return is_current(in) && in[common::alliance_class] == AllianceClass::Warriors &&
           in[route::mission] != Mission::Expedition;
}

bool may_list_systems(const Inputs& in) {
    return is_current(in) && (in[common::skips_systems] || !in[route::empty_systems].empty());
}

bool is_current_moon_destruction(const Inputs& in) {
    return is_current(in) && in[route::mission] == Mission::MoonDestruction;
}

} // namespace

Text name_of(Mission mission) {
    return find_text("ogame.in.mission." +
                     std::string(route::mission_names[static_cast<std::size_t>(mission)]));
}

void derive_origin(const AccountView& view, Inputs& derived) {
    if (view.record != nullptr && view.record->has(planet_input::coordinates)) {
        derived.set(route::from, (*view.record)[planet_input::coordinates]);
    }
}

Amount flying_ship_count(const Inputs& body) {
    Amount ships = 0;
    for (const auto& [ship, count] : body[common::ships]) {
        ships += can_fly(ship) ? count : 0;
    }
    return ships;
}

const AccountPart* origin_part() {
    static const AccountPart part{.subject = &subject::body,
                                  .derive = derive_origin,
                                  .of_record = {&route::from},
                                  .place = origin_place};
    return &part;
}

Change start_at(std::optional<Place> origin) {
    return origin ? Change(route::from, *origin) : Change(route::from);
}

Field flying_ships_field() {
    return Field(common::ships).filter_items(is_flying).as_grid();
}

Field empty_systems_field() {
    return Field(route::empty_systems).when(may_list_systems);
}

std::vector<Field> with_mission_fields(std::vector<Field> fields) {
    fields.insert(fields.end(), {route::mission, Field(route::hold_hours).when(may_hold),
                                 Field(route::to_ally).when(may_fly_to_warriors),
                                 Field(route::fixed_moon_speed).when(is_current_moon_destruction)});
    return fields;
}

Form make_flight_form(std::vector<Section> sections, std::span<const Input* const> also_accepted) {
    using namespace common;
    sections.push_back(
        {.title = "ogame.section.drives"_t,
         .fields = {research_field({id::combustion_drive, id::impulse_drive, id::hyperspace_drive,
                                    id::hyperspace_technology, id::astrophysics}),
                    account_field(player_class), account_field(alliance_class)},
         .collapsed = true});
    sections.push_back(universe_section(
        {&fleet_speed, &peaceful_fleet_speed, &war_fleet_speed, &holding_fleet_speed, &galaxies, &systems,
         &circular_galaxies, &circular_systems, &skips_systems, &fuel_factor, &hyperspace_cargo_percent,
         &probe_storage, &collector_speed_percent, &collector_cargo_percent, &general_speed_percent,
         &general_fuel_percent, &general_cargo_percent}));
    sections.push_back(
        lifeform_section({&lifeform_speed_percent, &lifeform_fuel_percent, &lifeform_cargo_percent,
                          &lifeform_class_percent, &lifeform_expedition_speed_percent}));
    sections.push_back({.title = "ogame.section.clock"_t,
                        .fields = {clock_input::time_zone, clock_input::now},
                        .collapsed = true});
    return make_form(std::move(sections), also_accepted);
}

FlightOptions read_flight_options(const Inputs& in) {
    FlightOptions options{
        .mission = in[route::mission], .hold_hours = in[route::hold_hours], .to_ally = in[route::to_ally]};
    if (is_current_moon_destruction(in) && in[route::fixed_moon_speed]) {
        options.speed = moon_destruction_speed;
        options.fleet_speed = 1;
    }
    return options;
}

std::vector<int> read_empty_systems(const Inputs& in) {
    std::vector<int> systems;
    for (const double system : is_current(in) ? in[route::empty_systems] : std::vector<double>()) {
        systems.push_back(static_cast<int>(system));
    }
    std::ranges::sort(systems);
    systems.erase(std::ranges::unique(systems).begin(), systems.end());
    return systems;
}

Amount flown_distance(Place from, Place to, const Inputs& in, const Universe& universe) {
    return distance_between(from, to, universe, systems_passed(from, to, read_empty_systems(in), universe));
}

Result<void> check_place(Place place, Amount galaxies, Amount systems, std::string_view input) {
    if (place.galaxy > galaxies || place.system > systems) {
        return fail({"ogame.route.outside"_t, {place, galaxies, systems}}, std::string(input));
    }
    return {};
}

Result<void> check_route(const Inputs& in) {
    const auto check = [&in](const InputOf<Place>& end) {
        return in.has(end) ? check_place(in[end], in[common::galaxies], in[common::systems], end.name)
                           : Result<void>();
    };
    return check(route::from).and_then([&] { return check(route::to); });
}

Result<void> check_flying_ships(const Inputs& in) {
    for (const auto& entry : in[common::ships]) {
        if (!can_fly(entry.id)) {
            return fail({"ogame.route.grounded"_t, {name_of(entry.id)}},
                        entry_path(common::ships.name, entry.id));
        }
    }
    return check_in_ruleset(in, common::ships);
}

Result<void> check_throttle(Amount throttle, const Account& account) {
    if (throttle % throttle_step(account) != 0) {
        return fail("ogame.flight.throttle_steps"_t, std::string(route::throttle.name));
    }
    return {};
}

void warn_of_mission(const Counts& ships, const FlightOptions& options, const Account& account, Answer& out) {
    const Amount longest = longest_expedition_hours(account);
    if (options.mission == Mission::Expedition && (options.hold_hours < 1 || options.hold_hours > longest)) {
        out.warn({"ogame.route.stay"_t, {longest}});
    }
    const std::optional<ItemId> needed = ship_needed_for(options.mission);
    if (needed && !ships.empty() && ships[*needed] == 0) {
        out.warn({"ogame.route.lacks_ship"_t, {name_of(options.mission), name_of(*needed)}});
        out.add_action({{"ogame.route.add_ship"_t, {name_of(*needed)}},
                        {Change(common::ships, Counts{{*needed, 1}}).merged()}});
    }
}

Quantity fuel_cell(Amount fuel, const Trip& trip) {
    return Quantity(fuel).with_tone(trip.fuel_fits() ? Tone::Plain : Tone::Bad);
}

void warn_of_fuel_capacity(const Trip& trip, Answer& out) {
    if (!trip.fuel_fits()) {
        out.warn({"ogame.route.tank"_t, {trip.all_fuel(), trip.fuel_capacity}});
    }
}

} // namespace vzorce::ogame
