#include "games/ogame/calculators/fleet/calculator_list.h"
#include "games/ogame/calculators/fleet/moon_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/forms.h"

#include <algorithm>

namespace vzorce::ogame::moon_destruction_calculator {
namespace {

using moon_input::diameter;

constexpr auto deathstars = input::whole("deathstars", 0, max_units).with_default(1);
constexpr auto wanted_percent = input::decimal("wanted_percent", 0, 100).with_default(100).in_steps_of(5);

constexpr Output moon_percent{"moon_percent", Prominence::Headline};
constexpr Output fleet_loss_percent{"fleet_loss_percent", Prominence::Headline};
constexpr Output deathstars_needed{"deathstars_needed", Prominence::Headline};

Table outcomes_table(double moon, double fleet) {
    const auto both = [](double first, double second) { return as_percent(first * second / 100); };
    return {.title = "ogame.moon_destruction.outcomes"_t,
            .columns = {"ogame.moon_destruction.outcome"_t, "ogame.moon_destruction.fleet_survives"_t,
                        "ogame.moon_destruction.fleet_lost"_t},
            .rows = {{{"ogame.moon_destruction.moon_falls"_t, both(moon, 100 - fleet).with_tone(Tone::Good),
                       both(moon, fleet)}},
                     {{"ogame.moon_destruction.moon_stands"_t, both(100 - moon, 100 - fleet),
                       both(100 - moon, fleet).with_tone(Tone::Bad)}}}};
}

Table thresholds_table(Amount size) {
    Table table{
        .title = "ogame.moon_destruction.thresholds"_t,
        .columns = {"ogame.moon_destruction.in.wanted_percent"_t, "ogame.moon_destruction.in.deathstars"_t}};
    for (const int wanted : {25, 50, 75, 90, 100}) {
        const Amount count = *deathstars_for_chance(size, wanted);
        table.rows.push_back({.cells = {as_percent(wanted), count},
                              .action = Action{"ogame.moon_destruction.use_count"_t, {{deathstars, count}}}});
    }
    return table;
}

Chart curve(Amount size, Amount given) {
    constexpr Amount max_points = 100;
    const Amount last = std::max(given, *deathstars_for_chance(size, 100) * 5 / 4 + 1);
    const auto point_at = [size](Amount count) {
        return Point{static_cast<double>(count), moon_destruction_chance(size, count)};
    };
    Series line{.name = "ogame.moon_destruction.out.moon_percent"_t};
    // Denser at the start, where the root is steep.
    for (Amount index = 0; index <= max_points; ++index) {
        const Point point = point_at(divide_up(last * index * index, max_points * max_points));
        if (line.points.empty() || line.points.back().x < point.x) {
            line.points.push_back(point);
        }
    }
    return {.title = "ogame.moon_destruction.curve"_t,
            .x = {"ogame.moon_destruction.in.deathstars"_t},
            .y = {"ogame.moon_destruction.out.moon_percent"_t, Unit::Percent},
            .series = {std::move(line)},
            .markers = {{"ogame.moon_destruction.your_fleet"_t, point_at(given)}}};
}

void answer(const Inputs& in, Answer& out) {
    const Amount size = in[diameter];
    const double moon = moon_destruction_chance(size, in[deathstars], out.steps());
    const double fleet = deathstar_loss_chance(size, out.steps());
    out.set(moon_percent, moon);
    out.set(fleet_loss_percent, fleet);
    if (!out.wants(deathstars_needed)) {
        return;
    }
    const auto needed = deathstars_for_chance(size, in[wanted_percent], out.steps());
    if (needed) {
        out.set(deathstars_needed, *needed);
    }
    if (!out.detailed()) {
        return;
    }
    out.add(outcomes_table(moon, fleet));
    if (needed) {
        out.add_remark(deathstars_needed,
                       {"ogame.moon_destruction.for_chance"_t, {as_percent(in[wanted_percent])}});
        out.add(curve(size, in[deathstars]));
        out.add(thresholds_table(size));
    }
    if (size > largest_moon) {
        out.warn({"ogame.moon_destruction.too_large"_t, {largest_moon}});
    }
    out.note("ogame.moon_destruction.after_battle"_t);
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::moon_destruction,
            .form = make_form({{.fields = {diameter, deathstars, wanted_percent}}}),
            .needs = {part::player()},
            .results = {&moon_percent, &fleet_loss_percent, &deathstars_needed},
            .example = R"({"diameter": 8660, "deathstars": 20, "wanted_percent": 50})",
            .answer = answer,
            .monotonic_in = {&deathstars, &diameter}};
}

} // namespace vzorce::ogame::moon_destruction_calculator
