#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/route.h"

namespace vzorce::grepolis::travel_calculator {
namespace {

constexpr Output seconds{"seconds", Prominence::Headline, Unit::Seconds};
constexpr Output distance{"distance"};
constexpr Output speed{"speed"};
constexpr Output setup{"setup_seconds", Prominence::Detail, Unit::Seconds};

Table times_table(Branch branch, const Rational& length, const Pace& pace, int slowest) {
    Table table{.title = branch == Branch::Sea ? "grepolis.step.at_sea"_t : "grepolis.step.on_land"_t,
                .columns = {"grepolis.column.unit"_t, "grepolis.out.seconds"_t, "grepolis.out.speed"_t}};
    for (const Item& unit : attacking_units().items()) {
        if (unit_type(unit.id).branch() == branch) {
            table.rows.push_back({.cells = {unit.name, as_duration(travel_seconds(unit.id, length, pace)),
                                            speed_of(unit.id, pace)},
                                  .marked = unit.id == slowest});
        }
    }
    return table;
}

void answer(const Inputs& in, Answer& out) {
    if (in[attackers].empty()) {
        out.refuse(attackers.name, "grepolis.error.no_army"_t);
        return;
    }
    const Pace pace = read_pace(in);
    const auto length = read_distance(in, pace, out);
    if (!length) {
        out.refuse("to_x", "grepolis.error.no_route"_t);
        return;
    }
    const int slowest = pace_setter(in[attackers], pace);
    out.set(seconds, travel_seconds(slowest, *length, pace, out.steps()));
    out.set(distance, to_double(*length));
    out.set(speed, to_double(speed_of(slowest, pace)));
    out.set(setup, to_double(setup_seconds(pace)));
    answer_load(in, out);
    if (out.detailed()) {
        out.remark(seconds, {"grepolis.travel.slowest"_t, {name_of(slowest)}});
        out.add(times_table(Branch::Sea, *length, pace, slowest));
        out.add(times_table(Branch::Land, *length, pace, slowest));
        out.note("grepolis.travel.anti_timing"_t);
    }
}

} // namespace

Calculator declaration() {
    return {
        .id = "grepolis.travel",
        .form = Form({{.fields = {attackers}}, route_section(), speed_section()}),
        .results = {&seconds, &setup, &distance, &speed, &slow_transports, &fast_transports, &loot_capacity},
        .example = R"({"attackers": {"slinger": 520, "transport_boat": 20, "light_ship": 30},
                           "to_x": 512, "to_y": 495})",
        .answer = answer,
        .max_answers = 1 << 16};
}

} // namespace vzorce::grepolis::travel_calculator
