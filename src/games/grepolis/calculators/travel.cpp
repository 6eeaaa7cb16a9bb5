#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/route.h"

namespace vzorce::grepolis::travel_calculator {
namespace {

constexpr Output seconds{"seconds", Prominence::Headline, Unit::Seconds};
constexpr Output distance{"distance"};
constexpr Output speed{"speed"};
constexpr Output ocean{"ocean"};
constexpr Output setup{"setup_seconds", Prominence::Detail, Unit::Seconds};

/// Leaves out the troops that cannot get there by themselves.
Table times_table(Branch branch, const Rational& length, const Journey& journey, ItemId slowest) {
    const Text of_troops = journey.route.destination == Destination::OtherIsland ? "grepolis.travel.by_air"_t
                                                                                 : "grepolis.step.on_land"_t;
    Table table{.title = branch == Branch::Sea ? "grepolis.step.at_sea"_t : of_troops,
                .columns = {"grepolis.column.unit"_t, "grepolis.out.seconds"_t, "grepolis.out.speed"_t}};
    for (const Item& unit : attacking_units().items()) {
        if (unit_type(unit.id).branch() == branch && can_reach(unit.id, journey.route.destination)) {
            table.rows.push_back({.cells = {unit.name, travel_time(unit.id, length, journey.modifiers),
                                            speed_of(unit.id, journey.modifiers)},
                                  .highlighted = unit.id == slowest});
        }
    }
    return table;
}

void answer(const Inputs& in, Answer& out) {
    const auto journey = read_journey(in, out);
    if (!journey) {
        out.refuse(journey.error());
        return;
    }
    if (!journey->route.distance) {
        out.refuse(to_place.x.name, "grepolis.error.no_route"_t);
        return;
    }
    const Rational& length = journey->route.distance->pixels;
    const SpeedModifiers& modifiers = journey->modifiers;
    const ItemId slowest = slowest_unit(journey->army, modifiers);
    out.set(seconds, travel_time(slowest, length, modifiers, out.steps()));
    out.set(distance, to_double(length));
    out.set(speed, to_double(speed_of(slowest, modifiers)));
    out.set(setup, to_double(setup_seconds(modifiers)));
    if (in.has(to_place.x) && in.has(to_place.y)) {
        out.set(ocean, ocean_of({in[to_place.x], in[to_place.y]}));
    }
    answer_transports(in, *journey, out);
    if (out.detailed()) {
        out.add_remark(seconds, {"grepolis.travel.slowest"_t, {name_of(slowest)}});
        out.add(times_table(Branch::Sea, length, *journey, slowest));
        out.add(times_table(Branch::Land, length, *journey, slowest));
        out.note("grepolis.travel.anti_timing"_t);
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::travel,
            .form = Form({{.fields = {attackers}}, route_section(), places_section(), speed_section()},
                         std::to_array<const Input*>({&older_heroes})),
            .needs = {part::player(), part::home_town()},
            .results = {&seconds, &setup, &distance, &speed, &ocean, &slow_transports, &fast_transports,
                        &loot_capacity},
            .example = R"({"attackers": {"slinger": 520, "transport_boat": 20, "light_ship": 30},
                           "to_town": "Ithaka", "to_x": 512, "to_y": 495, "to_island_type": 3, "to_slot": 7})",
            .answer = answer,
            .max_answers = 1 << 16};
}

} // namespace vzorce::grepolis::travel_calculator
