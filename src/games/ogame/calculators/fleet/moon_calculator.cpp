#include "games/ogame/calculators/fleet/calculator_list.h"
#include "games/ogame/calculators/fleet/moon_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/forms.h"

#include <algorithm>

namespace vzorce::ogame::moon_calculator {
namespace {

constexpr auto attempts = input::whole("attempts", 1, 1000).with_default(1);

constexpr Output chance_percent{"chance_percent", Prominence::Headline};
constexpr Output smallest_diameter{"smallest_diameter", Prominence::Headline};
constexpr Output largest_diameter{"largest_diameter", Prominence::Headline};
constexpr Output overall_percent{"overall_percent"};
constexpr Output mean_attempts{"mean_attempts"};
constexpr Output debris_for_more{"debris_for_more"};

/// The chance of a moon within so many attempts, in percent.
double chance_within(Amount count, double percent_each) {
    double none = 1;
    for (Amount attempt = 0; attempt < count; ++attempt) {
        none *= 1 - percent_each / 100;
    }
    return count == 1 ? percent_each : 100 * (1 - none);
}

Chart attempts_chart(Amount given, double percent_each) {
    constexpr Amount min_shown = 20;
    Series curve{.name = "ogame.moon.out.overall_percent"_t, .stroke = Stroke::Stairs};
    for (Amount count = 1; count <= std::max(min_shown, given); ++count) {
        curve.points.push_back({static_cast<double>(count), chance_within(count, percent_each)});
    }
    return {.title = "ogame.moon.curve"_t,
            .x = {"ogame.moon.in.attempts"_t},
            .y = {"ogame.moon.out.overall_percent"_t, Unit::Percent},
            .series = {std::move(curve)},
            .markers = {{"ogame.moon.your_attempts"_t,
                         {static_cast<double>(given), chance_within(given, percent_each)}}}};
}

Table sizes_table(Amount debris, Ruleset ruleset, const MoonModifiers& modifiers) {
    Table table{.title = "ogame.moon.sizes"_t,
                .columns = {"ogame.moon.roll"_t, "ogame.moon_destruction.in.diameter"_t}};
    for (int roll = lowest_moon_roll; roll <= highest_moon_roll; ++roll) {
        const Amount diameter = moon_diameter(debris, roll, ruleset, modifiers);
        table.rows.push_back({.cells = {roll, diameter},
                              .action = Action{"ogame.moon.to_destruction"_t,
                                               {{moon_input::diameter, diameter}},
                                               calculator_id::moon_destruction}});
    }
    return table;
}

void answer(const Inputs& in, Answer& out) {
    const Ruleset ruleset = in[common::ruleset];
    const MoonModifiers modifiers = read_moon_modifiers(in);
    const Amount debris = in[moon_input::debris];
    const Rational chance = moon_chance(debris, modifiers, out.steps());
    const double each = to_double(chance);
    out.set(chance_percent, each);
    out.set(overall_percent,
            out.steps().record_in(Unit::Percent, "ogame.step.moon_within"_t,
                                  chance_within(in[attempts], each), percent(chance), in[attempts]));
    if (chance < highest_moon_chance(modifiers)) {
        out.set(debris_for_more, debris_per_moon_percent - debris % debris_per_moon_percent);
    }
    if (chance == 0) {
        return;
    }
    out.set(mean_attempts, 100 / each);
    out.set(smallest_diameter, moon_diameter(debris, lowest_moon_roll, ruleset, modifiers, out.steps()));
    out.set(largest_diameter, moon_diameter(debris, highest_moon_roll, ruleset, modifiers, out.steps()));
    if (out.detailed()) {
        out.add(attempts_chart(in[attempts], each));
        out.add(sizes_table(debris, ruleset, modifiers));
        out.note("ogame.moon.one_battle"_t);
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::moon,
            .form = make_form({{.fields = {moon_input::debris, attempts}}, moon_modifiers_section()}),
            .needs = {part::player(), part::planet()},
            .results = {&chance_percent, &smallest_diameter, &largest_diameter, &overall_percent,
                        &mean_attempts, &debris_for_more},
            .example = R"({"debris": 1450000, "attempts": 5})",
            .answer = answer};
}

} // namespace vzorce::ogame::moon_calculator
