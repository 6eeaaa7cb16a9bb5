#include "games/grepolis/calculators/route.h"

#include "games/grepolis/rules/transport.h"

namespace vzorce::grepolis {
namespace {

constexpr auto to_x = input::whole("to_x", 0, max_coordinate).optional();
constexpr auto to_y = input::whole("to_y", 0, max_coordinate).optional();
constexpr auto distance = input::decimal("distance", 0, 200'000).optional();
constexpr auto known_seconds = input::duration("known_seconds", 1s, 10'000'000s).optional();
constexpr auto known_unit = input::item("known_unit", attacking_units).optional();

constexpr auto movement_boost = input::flag("movement_boost");
constexpr auto atalanta_level = input::whole("atalanta_level", 0, 20);
constexpr auto older_atalanta = input::flag("older_atalanta");

bool by_islands(const Inputs& in) {
    return !in.has(distance) && !in.has(known_seconds);
}

bool knows_islands(const Inputs& in) {
    return by_islands(in) && (in.has(to_x) || in.has(to_y));
}

Result<std::optional<Rational>> distance_by_time(const Inputs& in, SpeedModifiers modifiers, Steps steps) {
    if (!in.has(known_unit)) {
        return fail("grepolis.error.known_unit"_t, std::string(known_unit.name));
    }
    if (const Seconds setup(ceil(setup_seconds(modifiers))); in[known_seconds] < setup) {
        return fail({"grepolis.error.known_seconds"_t, {setup}}, std::string(known_seconds.name));
    }
    modifiers.sirens = 0;
    return distance_covered(in[known_unit], in[known_seconds], modifiers, steps);
}

Result<std::optional<Rational>> distance_by_islands(const Inputs& in, Answer& out) {
    if (!knows_islands(in)) {
        return std::nullopt;
    }
    for (const auto* coordinate : {&from_x, &from_y, &to_x, &to_y}) {
        if (!in.has(*coordinate)) {
            return fail("grepolis.error.coordinate"_t, std::string(coordinate->name));
        }
    }
    out.note("grepolis.travel.by_islands"_t);
    return exact(distance_between({in[from_x], in[from_y]}, {in[to_x], in[to_y]}, out.steps()));
}

SpeedModifiers read_speed_modifiers(const Inputs& in) {
    return {.world_speed = exact(in[world_speed]),
            .unit_speed = exact(in[unit_speed]),
            .atalanta_level = in[atalanta_level],
            .sirens = in[attackers][id::siren],
            .older_atalanta = in[older_atalanta],
            .movement_boost = in[movement_boost],
            .meteorology = in[meteorology],
            .cartography = in[cartography],
            .lighthouse = in[lighthouse],
            .set_sail = in[set_sail]};
}

Result<std::optional<Rational>> read_distance(const Inputs& in, const SpeedModifiers& modifiers,
                                              Answer& out) {
    if (in.has(distance)) {
        return exact(in[distance]);
    }
    return in.has(known_seconds) ? distance_by_time(in, modifiers, out.steps())
                                 : distance_by_islands(in, out);
}

Destination read_destination(const Inputs& in, const std::optional<Rational>& length) {
    if (knows_islands(in)) {
        return Island{in[from_x], in[from_y]} == Island{in[to_x], in[to_y]} ? Destination::OwnIsland
                                                                            : Destination::OtherIsland;
    }
    return in[other_island] || length.value_or(0) > max_distance_on_island ? Destination::OtherIsland
                                                                           : Destination::Unknown;
}

} // namespace

Section route_section() {
    return {
        .title = "grepolis.section.route"_t,
        .fields = {world_speed, unit_speed, Field(from_x).when(by_islands), Field(from_y).when(by_islands),
                   Field(to_x).when(by_islands), Field(to_y).when(by_islands),
                   Field(known_seconds).when([](const Inputs& in) { return !in.has(distance); }),
                   Field(known_unit).when([](const Inputs& in) { return in.has(known_seconds); }), distance,
                   Field(other_island).when([](const Inputs& in) { return !knows_islands(in); })}};
}

Section speed_section() {
    return {.title = "grepolis.section.speed"_t,
            .fields = {bunks, meteorology, cartography, set_sail, lighthouse, movement_boost, atalanta_level,
                       Field(older_atalanta).when([](const Inputs& in) { return in[atalanta_level] > 0; })},
            .collapsed = true};
}

Result<Journey> read_journey(const Inputs& in, Answer& out) {
    const Counts& army = in[attackers];
    if (army.empty()) {
        return fail("grepolis.error.no_army"_t, std::string(attackers.name));
    }
    Journey journey{.modifiers = read_speed_modifiers(in)};
    const auto length = read_distance(in, journey.modifiers, out);
    if (!length) {
        return fail(length.error());
    }
    journey.distance = *length;
    journey.destination = read_destination(in, journey.distance);
    journey.by_sea = has_ships(army) || journey.destination == Destination::OtherIsland;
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
    } else if (!journey.by_sea && journey.destination == Destination::Unknown) {
        out.warn("grepolis.travel.on_foot"_t);
        out.add_action({"grepolis.in.other_island"_t, {{other_island, true}}});
    }
}

} // namespace vzorce::grepolis
