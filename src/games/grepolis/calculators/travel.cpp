#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/route.h"

namespace vzorce::grepolis::travel_calculator {
namespace {

constexpr Output seconds{"seconds", Prominence::Headline, Unit::Seconds};
constexpr Output distance{"distance"};
constexpr Output speed{"speed"};
constexpr Output setup{"setup_seconds", Prominence::Detail, Unit::Seconds};

Table times_table(Branch branch, const Rational& length, const SpeedModifiers& modifiers, ItemId slowest) {
    Table table{.title = branch == Branch::Sea ? "grepolis.step.at_sea"_t : "grepolis.step.on_land"_t,
                .columns = {"grepolis.column.unit"_t, "grepolis.out.seconds"_t, "grepolis.out.speed"_t}};
    for (const Item& unit : attacking_units().items()) {
        if (unit_type(unit.id).branch() == branch) {
            table.rows.push_back(
                {.cells = {unit.name, travel_time(unit.id, length, modifiers), speed_of(unit.id, modifiers)},
                 .highlighted = unit.id == slowest});
        }
    }
    return table;
}

void answer(const Inputs& in, Answer& out) {
    if (in[attackers].empty()) {
        out.refuse(attackers.name, "grepolis.error.no_army"_t);
        return;
    }
    const SpeedModifiers modifiers = read_speed_modifiers(in);
    const auto given = read_distance(in, modifiers, out);
    if (!given) {
        out.refuse(given.error());
        return;
    }
    const std::optional<Rational>& length = *given;
    if (!length) {
        out.refuse("to_x", "grepolis.error.no_route"_t);
        return;
    }
    const ItemId slowest = slowest_unit(in[attackers], modifiers);
    out.set(seconds, travel_time(slowest, *length, modifiers, out.steps()));
    out.set(distance, to_double(*length));
    out.set(speed, to_double(speed_of(slowest, modifiers)));
    out.set(setup, to_double(setup_seconds(modifiers)));
    answer_transports(in, out);
    if (out.detailed()) {
        out.add_remark(seconds, {"grepolis.travel.slowest"_t, {name_of(slowest)}});
        out.add(times_table(Branch::Sea, *length, modifiers, slowest));
        out.add(times_table(Branch::Land, *length, modifiers, slowest));
        out.note("grepolis.travel.anti_timing"_t);
    }
}

} // namespace

Calculator declaration() {
    return {
        .id = calculator_id::travel,
        .form = Form({{.fields = {attackers}}, route_section(), speed_section()}),
        .needs = {part::player(), part::home_town()},
        .results = {&seconds, &setup, &distance, &speed, &slow_transports, &fast_transports, &loot_capacity},
        .example = R"({"attackers": {"slinger": 520, "transport_boat": 20, "light_ship": 30},
                           "to_x": 512, "to_y": 495})",
        .answer = answer,
        .max_answers = 1 << 16};
}

} // namespace vzorce::grepolis::travel_calculator
