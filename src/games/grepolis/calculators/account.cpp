// The world, the player and their towns.
#include "games/grepolis/calculators/battle_form.h"
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/matchup.h"
#include "games/grepolis/rules/transport.h"

#include <algorithm>

namespace vzorce::grepolis::account_calculator {

namespace {

constexpr auto own_points = attacker_points.optional();

constexpr Output town_count{"town_count", Prominence::Headline};
constexpr Output population{"population", Prominence::Headline};
constexpr Output smallest_target_points{"smallest_target_points", Prominence::Headline};

Table towns_table(const std::vector<Inputs>& records) {
    Table table{.title = "grepolis.in.towns"_t,
                .columns = {"grepolis.in.name"_t, "grepolis.in.points"_t, "grepolis.account.out.population"_t,
                            "grepolis.account.missing_transports"_t}};
    for (const Inputs& record : records) {
        const std::size_t index = table.rows.size();
        const Counts& units = record[town::units];
        const Amount missing =
            transport_count(with_missing_transports(units, record[bunks])) - transport_count(units);
        table.rows.push_back(
            {.cells = {town::describe(record, index),
                       record.has(town::points) ? Quantity(record[town::points]) : Quantity(),
                       total(units, &UnitType::population), missing},
             .action = Action{.label = "grepolis.account.attack_from"_t,
                              .changes = {{defenders_unknown, true}},
                              .calculator = calculator_id::attack,
                              .subjects = {{&towns, index}}}});
    }
    return table;
}

/// Morale needs all of the player's points, which the sum of their towns may not be.
void check_points(const Inputs& in, Answer& out) {
    const Amount sum = points_of(in[towns]);
    const auto without_points =
        std::ranges::count_if(in[towns], [](const Inputs& record) { return record[town::points] == 0; });
    if (!in.has(own_points)) {
        out.warn("grepolis.account.no_points"_t);
    } else if (in[own_points] < sum) {
        out.warn({"grepolis.account.towns_have_more"_t, {sum}});
    } else if (in[own_points] == sum && without_points > 0) {
        out.warn({"grepolis.account.towns_without_points"_t, {without_points}});
    }
}

void answer(const Inputs& in, Answer& out) {
    Amount soldiers = 0;
    for (const Inputs& record : in[towns]) {
        soldiers = saturating_add(soldiers, total(record[town::units], &UnitType::population));
    }
    out.set(population, soldiers);
    out.set(town_count, out.steps().record("grepolis.account.out.town_count"_t, std::ssize(in[towns])));
    if (in.has(own_points) && in[morale_active]) {
        out.set(smallest_target_points, smallest_target(in[own_points], full_morale, out.steps()));
    }
    if (!out.detailed()) {
        return;
    }
    if (in[morale_active]) {
        check_points(in, out);
    }
    if (!in[towns].empty()) {
        out.add(towns_table(in[towns]));
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::account,
            .form =
                Form({{.fields = {own_points, culture_points}},
                      {.title = "grepolis.in.towns"_t, .fields = {Field(towns).as_tabs()}},
                      {.title = "grepolis.section.world"_t,
                       .fields = {world_speed, unit_speed, morale_active,
                                  Field(city_floor).when([](const Inputs& in) { return in[morale_active]; }),
                                  night_percent, night_start, night_end, luck_range, battle_point_villages,
                                  older_heroes}},
                      research_section("grepolis.account.research"_t),
                      {.title = "grepolis.account.advisers"_t,
                       .fields = {has_commander, has_captain, has_high_priestess},
                       .collapsed = true}}),
            .needs = {part::player(), part::common_research(), part::all_towns()},
            .results = {&smallest_target_points, &town_count, &population},
            .answer = answer,
            .max_answers = 10'000};
}

} // namespace vzorce::grepolis::account_calculator
