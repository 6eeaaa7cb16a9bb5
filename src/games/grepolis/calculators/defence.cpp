// The defenders to recruit with a town's free population.
#include "core/base/json.h"
#include "core/calculator/values.h"
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/city_inputs.h"
#include "games/grepolis/calculators/unit_list.h"
#include "games/grepolis/rules/defence_mix.h"
#include "games/grepolis/rules/strength.h"

#include <algorithm>

namespace vzorce::grepolis::defence_calculator {
namespace {

constexpr auto count_present = input::flag("count_units").with_default(true);
constexpr auto with_archers = input::flag("archers").with_default(true);
constexpr auto with_hoplites = input::flag("hoplites").with_default(true);
constexpr auto with_chariots = input::flag("chariots").with_default(true);

constexpr auto weight(std::string_view name) {
    return input::whole(name, 0, 100).with_default(1);
}
constexpr ByWeapon<InputOf<Amount>> weights{weight("blunt_weight"), weight("sharp_weight"),
                                            weight("distance_weight")};

constexpr Output best_mix{"best_mix", Prominence::Headline};
constexpr Output weakest{"weakest_defence", Prominence::Headline};
constexpr ByWeapon<Output> defences{{"blunt_defence"}, {"sharp_defence"}, {"distance_defence"}};
constexpr Output population{"population"};
constexpr Output recruited{"army", Prominence::Hidden};

DefenceGoal read_goal(const Inputs& in) {
    DefenceGoal goal{.population = in[free_population],
                     .present = in[count_present] ? in[town::units] : Counts(),
                     .archers = in[with_archers],
                     .hoplites = in[with_hoplites],
                     .chariots = in[with_chariots],
                     .shipping = read_shipping(in)};
    for (const Weapon weapon : land_weapons) {
        goal.weights[weapon] = static_cast<double>(in[weights[weapon]]);
    }
    return goal;
}

Message describe_mix(const Counts& mix) {
    return list_units(units_with_roles(mix, {Role::Soldier})).value_or("grepolis.defence.nothing"_t);
}

Table mix_table(const Counts& mix, const Counts& present) {
    Table table{.title = "grepolis.out.best_mix"_t,
                .columns = {"grepolis.column.unit"_t, "grepolis.column.count"_t, name_of(Weapon::Blunt),
                            name_of(Weapon::Sharp), name_of(Weapon::Distance), "grepolis.out.population"_t}};
    const auto add_row = [&table](Text name, const Quantity& count, const Counts& army) {
        table.rows.push_back(
            {.cells = {name, count, defence_of(army, Weapon::Blunt), defence_of(army, Weapon::Sharp),
                       defence_of(army, Weapon::Distance), total(army, &UnitType::population)}});
    };
    for (const auto& [unit, count] : mix) {
        add_row(name_of(unit), count, {{unit, count}});
    }
    if (!present.empty()) {
        add_row("grepolis.defence.present"_t, {}, present);
    }
    return table;
}

void answer(const Inputs& in, Answer& out) {
    const DefenceGoal goal = read_goal(in);
    if (std::ranges::none_of(land_weapons, [&](Weapon weapon) { return goal.weights[weapon] > 0; })) {
        out.refuse(weights.blunt.name, "grepolis.error.no_weight"_t);
        return;
    }
    const Counts mix = best_defence_mix(goal);
    Amount lowest = max_amount;
    for (const Weapon weapon : land_weapons) {
        const Amount added = defence_of(mix, weapon);
        const Amount present = defence_of(goal.present, weapon);
        const Amount sum = out.steps().record("grepolis.step.mix_defence"_t, added + present, name_of(weapon),
                                              added, present);
        out.set(defences[weapon], sum);
        lowest = goal.weights[weapon] > 0 ? std::min(lowest, sum) : lowest;
    }
    out.set(weakest, lowest);
    out.set(population, total(mix, &UnitType::population));
    if (!out.detailed()) {
        return;
    }
    out.set(best_mix, describe_mix(mix));
    out.set_structure(recruited, write_value(recruits, mix));
    if (!mix.empty()) {
        out.add(mix_table(mix, goal.present));
        out.add_action({"grepolis.defence.price"_t, {{recruits, mix}}, calculator_id::recruit});
    }
    out.note("grepolis.defence.model"_t);
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::defence,
            .form = Form(
                {{.fields = {free_population, count_present,
                             Field(town::units).when([](const Inputs& in) { return in[count_present]; })}},
                 {.title = "grepolis.section.recruits"_t,
                  .fields = {with_archers, with_hoplites, with_chariots, transport_kind, bunks_field()}},
                 {.title = "grepolis.section.proportions"_t,
                  .fields = {weights.blunt, weights.sharp, weights.distance},
                  .collapsed = true}}),
            .needs = {part::home_town()},
            .results = {&best_mix, &weakest, &defences.blunt, &defences.sharp, &defences.distance,
                        &population, &recruited},
            .answer = answer,
            .max_answers = 1 << 10};
}

} // namespace vzorce::grepolis::defence_calculator
