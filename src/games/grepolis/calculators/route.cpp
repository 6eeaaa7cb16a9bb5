#include "games/grepolis/calculators/route.h"

#include "games/grepolis/rules/transport.h"

namespace vzorce::grepolis {
namespace {

constexpr auto known_unit = input::item("known_unit", attacking_units).optional();

bool by_islands(const Inputs& in) {
    return !in.has(given_distance) && !in.has(known_seconds);
}

Field of_islands(const Input& input) {
    return Field(input).when(by_islands);
}

bool knows_islands(const Inputs& in) {
    return by_islands(in) && to_place.is_given(in);
}

Result<Rational> distance_by_time(const Inputs& in, Steps steps) {
    if (!in.has(known_unit)) {
        return fail("grepolis.error.known_unit"_t, std::string(known_unit.name));
    }
    const SpeedModifiers modifiers = read_speed_modifiers(in, in, in);
    if (const Seconds setup(ceil(setup_seconds(modifiers))); in[known_seconds] < setup) {
        return fail({"grepolis.error.known_seconds"_t, {setup}}, std::string(known_seconds.name));
    }
    return distance_covered(in[known_unit], in[known_seconds], modifiers, steps);
}

Result<Route> route_by_islands(const Inputs& in, Answer& out) {
    const auto from = from_place.read(in);
    const auto to = to_place.read(in);
    if (!from || !to) {
        return fail(from ? to.error() : from.error());
    }
    Route route = route_between(*from, *to, out.steps());
    if (route.distance->estimated) {
        out.note("grepolis.travel.by_islands"_t);
    }
    return check_island_type(from_place, in, in).map([&] { return route; });
}

} // namespace

Result<void> check_island_type(const PlaceInputs& from, const Inputs& origin, const Inputs& in) {
    const Place start = from.read(origin).value();
    const Place end = to_place.read(in).value();
    if (start.offset && end.offset && start.island == end.island &&
        origin[from.island_type] != in[to_place.island_type]) {
        return fail({"grepolis.error.island_type"_t, {origin[from.island_type]}},
                    std::string(to_place.island_type.name));
    }
    return {};
}

Section route_section() {
    return {.title = "grepolis.section.route"_t,
            .fields = {of_islands(target_town), of_islands(to_place.x), of_islands(to_place.y),
                       Field(known_seconds).when([](const Inputs& in) { return !in.has(given_distance); }),
                       Field(known_unit).when([](const Inputs& in) { return in.has(known_seconds); }),
                       given_distance,
                       Field(other_island).when([](const Inputs& in) { return !knows_islands(in); })}};
}

Section places_section() {
    return {.title = "grepolis.section.places"_t,
            .fields = {world_speed, unit_speed, of_islands(from_place.x), of_islands(from_place.y),
                       of_islands(from_place.island_type), of_islands(from_place.slot),
                       of_islands(to_place.island_type), of_islands(to_place.slot)},
            .collapsed = true};
}

Section speed_section() {
    return {.title = "grepolis.section.speed"_t,
            .fields = {bunks, meteorology, cartography, set_sail, lighthouse, movement_boost, atalanta_level,
                       Field(older_atalanta).when([](const Inputs& in) {
                           return in[atalanta_level] > 0 && !in[older_heroes];
                       })},
            .collapsed = true};
}

SpeedModifiers read_world_speeds(const Inputs& in) {
    return {.world_speed = exact(in[world_speed]),
            .unit_speed = exact(in[unit_speed]),
            .older_atalanta = in[older_atalanta] || in[older_heroes]};
}

SpeedModifiers read_speed_modifiers(const Inputs& world, const Inputs& origin, const Inputs& command) {
    SpeedModifiers modifiers = read_world_speeds(world);
    modifiers.meteorology = origin[meteorology];
    modifiers.cartography = origin[cartography];
    modifiers.lighthouse = origin[lighthouse];
    modifiers.set_sail = origin[set_sail];
    modifiers.movement_boost = command[movement_boost];
    modifiers.atalanta_level = command[atalanta_level];
    return modifiers;
}

Route route_between(const Place& from, const Place& to, Steps steps) {
    return {distance_between(from, to, steps),
            from.island == to.island ? Destination::OwnIsland : Destination::OtherIsland};
}

Result<Route> read_route(const Inputs& in, Answer& out) {
    if (knows_islands(in)) {
        return route_by_islands(in, out);
    }
    Route route;
    if (in.has(given_distance)) {
        route.distance = Distance{exact(in[given_distance])};
    } else if (in.has(known_seconds)) {
        const auto pixels = distance_by_time(in, out.steps());
        if (!pixels) {
            return fail(pixels.error());
        }
        route.distance = Distance{*pixels};
    }
    if (in[other_island] || (route.distance && route.distance->pixels > max_distance_on_island)) {
        route.destination = Destination::OtherIsland;
    }
    return route;
}

Result<Journey> read_journey(const Inputs& in, Answer& out) {
    const Counts& army = in[attackers];
    if (army.empty()) {
        return fail("grepolis.error.no_army"_t, std::string(attackers.name));
    }
    const auto route = read_route(in, out);
    if (!route) {
        return fail(route.error());
    }
    Journey journey{.modifiers = read_speed_modifiers(in, in, in), .route = *route};
    journey.modifiers.sirens = army[id::siren];
    journey.by_sea = has_ships(army) || journey.route.destination == Destination::OtherIsland;
    journey.army = journey.by_sea ? with_missing_transports(army, in[bunks]) : army;
    return journey;
}

void answer_transports(const Inputs& in, const Journey& journey, Answer& out) {
    const Counts& army = journey.army;
    const Steps steps = total(army, &UnitType::slots) > 0 ? out.steps() : Steps();
    out.set(slow_transports, transports_needed(army, id::transport_boat, in[bunks], steps));
    out.set(fast_transports, transports_needed(army, id::fast_transport_ship, in[bunks], steps));
    out.set(loot_capacity, total(army, &UnitType::loot));
    if (!steps) {
        return;
    }
    if (const Amount added = transport_count(army) - transport_count(in[attackers]); added > 0) {
        out.warn(
            {has_ships(in[attackers]) ? "grepolis.travel.no_room"_t : "grepolis.travel.no_ships"_t, {added}});
        out.add_action({"grepolis.travel.add_transports"_t, {{attackers, army}}});
    } else if (!journey.by_sea && journey.route.destination == Destination::Unknown) {
        out.warn("grepolis.travel.on_foot"_t);
        out.add_action({"grepolis.in.other_island"_t, {{other_island, true}}});
    }
}

} // namespace vzorce::grepolis
