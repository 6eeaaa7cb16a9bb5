#include "games/ogame/calculators/economy/calculator_list.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/planners/build_order.h"
#include "games/ogame/rules/economy/build_time.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/energy.h"
#include "games/ogame/rules/economy/points.h"

#include <algorithm>

namespace vzorce::ogame::cost_calculator {
namespace {

using namespace budget_output;
using namespace purchase_input;

constexpr Output energy{"energy"};
constexpr Output extra_energy_use{"extra_energy_use"};
constexpr Output population{"population"};
constexpr Output points{"points"};
constexpr Output affordable_level{"affordable_level"};
constexpr Output affordable_count{"affordable_count"};
constexpr PerResource<Output> closed_forms{{"closed_form_metal", Prominence::Hidden},
                                           {"closed_form_crystal", Prominence::Hidden},
                                           {"closed_form_deuterium", Prominence::Hidden}};

bool is_on_each_planet(const Inputs& in) {
    return item_has_levels(in) && category_of(in[item]) != Category::Research;
}

bool is_range(const Purchase& purchase) {
    return !is_unit(purchase.item) && purchase.to - purchase.from > 1;
}

/// The planet's buildings as they stand when `built` begins.
Counts buildings_before(Amount built, const Purchase& purchase, const Planet& planet) {
    Counts buildings = planet.buildings;
    if (is_factory(purchase.item)) {
        buildings.add(purchase.item, built - 1 - purchase.from);
    }
    return buildings;
}

/// Records the sum of each resource, and sets its closed form unless the item is a lifeform's.
void set_sums(const Purchase& purchase, const Resources& price, Ruleset ruleset, Answer& out) {
    for (const Resource resource : all_resources) {
        if (price[resource] == 0) {
            continue;
        }
        out.steps().record("ogame.cost.step.sum"_t, price[resource], name_of(resource));
        if (!is_lifeform(purchase.item) && out.wants(closed_forms[resource])) {
            out.set(closed_forms[resource], to_double(closed_form(purchase, resource, ruleset, out.steps())));
        }
    }
}

/// Records the steps of the price for one planet.
void explain_price(const Purchase& purchase, const Resources& price, const MainPlanet& main_planet,
                   Answer& out) {
    const Ruleset ruleset = main_planet.player.universe.ruleset;
    if (is_unit(purchase.item)) {
        const Resources each = list_price(Purchase{purchase.item, 0, 1}, ruleset);
        for (const Resource resource : all_resources) {
            out.steps().record("ogame.cost.step.units"_t, price[resource], name_of(resource), each[resource],
                               purchase.to);
        }
        return;
    }
    if (is_range(purchase)) {
        out.steps().heading("ogame.cost.step.last_level"_t, purchase.to);
    }
    price_of(purchase.item, purchase.to, main_planet.planet.buildings, main_planet.player, out.steps());
    if (is_range(purchase)) {
        out.steps().heading("ogame.cost.step.all_levels"_t, purchase.from + 1, purchase.to);
        set_sums(purchase, price, ruleset, out);
    }
}

void explain_copies(const Resources& one, Amount copies, Steps steps) {
    for (const Resource resource : all_resources) {
        if (copies > 1 && one[resource] > 0) {
            steps.record("ogame.cost.step.copies"_t, one[resource] * copies, name_of(resource), one[resource],
                         copies);
        }
    }
}

void set_energy_and_population(const Purchase& purchase, Ruleset ruleset, Answer& out) {
    const Amount needed = energy_needed(purchase.item, purchase.to, out.steps());
    out.set(energy, needed);
    if (needed == 0) {
        out.demote(energy, Prominence::Hidden);
    }
    if (is_lifeform(purchase.item)) {
        if (const Amount people = population_needed(purchase.item, purchase.to, out.steps()); people > 0) {
            out.set(population, people);
        }
    }
    for (const Resource resource : all_resources) {
        if (purchase.item == mine_of[resource]) {
            const auto draw = [&](Amount mine) {
                return mine_energy(resource, mine, 100, ruleset, out.steps());
            };
            const Amount before = draw(purchase.from);
            out.set(extra_energy_use, draw(purchase.to) - before);
        }
    }
}

void set_time(const Purchase& purchase, const MainPlanet& main_planet, Answer& out) {
    const Seconds time = build_time_of(purchase, main_planet.planet.buildings, main_planet.player);
    out.set(seconds, time);
    if (!out.detailed() || purchase.to == purchase.from) {
        return;
    }
    const Counts buildings = buildings_before(purchase.to, purchase, main_planet.planet);
    const Seconds last =
        build_time_of(purchase.item, purchase.to, buildings, main_planet.player, out.steps());
    if (is_range(purchase)) {
        out.steps().record("ogame.cost.step.all_times"_t, time);
    } else if (purchase.to - purchase.from > 1) {
        out.steps().record("ogame.cost.step.unit_times"_t, time, last.count(), purchase.to);
    }
}

/// Sets the highest level or count that the stock pays for on one planet.
void set_affordable(const Purchase& purchase, const MainPlanet& main_planet, const Budget& budget,
                    Answer& out) {
    const Resources each = price_of(Purchase{purchase.item, purchase.from, purchase.from + 1},
                                    main_planet.planet.buildings, main_planet.player);
    if (budget.stock == Resources() || each == Resources()) {
        return;
    }
    if (is_unit(purchase.item)) {
        Amount most = saturated;
        for (const Resource resource : all_resources) {
            most = each[resource] == 0 ? most : std::min(most, budget.stock[resource] / each[resource]);
        }
        out.set(affordable_count, most);
        return;
    }
    Amount reached = purchase.from;
    for (Resources spent = each; reached < max_level && missing_for(spent, budget) == Resources();) {
        ++reached;
        spent += price_of(purchase.item, reached + 1, main_planet.planet.buildings, main_planet.player);
    }
    if (reached > purchase.from) {
        out.set(affordable_level, reached);
    }
}

Table level_table(const Purchase& purchase, const MainPlanet& main_planet) {
    const bool needs_energy = energy_needed(purchase.item, 1) > 0;
    Table table = start_levels_table("ogame.out.seconds"_t);
    if (needs_energy) {
        table.columns.emplace_back("ogame.energy"_t);
    }
    const Amount last = is_range(purchase) ? purchase.to : std::min(max_level, purchase.from + levels_shown);
    for (Amount built = purchase.from + 1; built <= last; ++built) {
        const Counts buildings = buildings_before(built, purchase, main_planet.planet);
        const Resources price = price_of(purchase.item, built, buildings, main_planet.player);
        const Seconds time = build_time_of(purchase.item, built, buildings, main_planet.player);
        const Amount power = energy_needed(purchase.item, built);
        if (!fits(std::max({price.metal, price.crystal, price.deuterium, power})) || !fits(time)) {
            break;
        }
        Row& row = table.rows.emplace_back(resource_row(built, price, {time}));
        if (needs_energy) {
            row.cells.emplace_back(power);
        }
        row.highlighted = built == purchase.to;
        row.action = {.label = "ogame.use_level"_t, .changes = {Change(level, built)}};
    }
    return table;
}

void warn_of_requirements(const Purchase& purchase, const MainPlanet& main_planet, Answer& out) {
    std::vector<Purchase> lacking;
    for (const Requirement& unmet : unmet_requirements(
             purchase.item, levels_of(main_planet.planet, main_planet.player.account), purchase.to)) {
        lacking.push_back({unmet.required_item, unmet.level - 1, unmet.level});
    }
    if (!lacking.empty()) {
        out.warn({"ogame.cost.requirements"_t, {describe(lacking, main_planet.player.universe.ruleset)}});
        out.add_action(
            {.label = "ogame.cost.open_goal"_t,
             .changes = {Change(item, purchase.item), Change(amount_input(purchase.item), purchase.to)},
             .calculator = calculator_id::goal});
    }
}

void add_remarks(const Purchase& purchase, const MainPlanet& main_planet, Answer& out) {
    const ItemId ordered = purchase.item;
    const Amount owned = main_planet.planet.buildings[ordered];
    if (is_factory(ordered) && owned != purchase.from) {
        out.warn({"ogame.cost.own_factory"_t, {name_of(ordered), owned, purchase.from}});
    }
    if (is_shield_dome(ordered) && purchase.to > 1) {
        out.warn("ogame.cost.one_dome"_t);
    }
    if (is_lifeform(ordered)) {
        out.note("ogame.lifeform.rebalanced"_t);
    } else if (energy_needed(ordered, 1) > 0) {
        out.add_remark(energy, "ogame.energy_not_spent"_t);
    }
    warn_of_conditions({&purchase, 1}, main_planet, out);
}

void answer(const Inputs& in, Answer& out) {
    const Result<MainPlanet> main_planet = read_main_planet(in);
    if (!main_planet) {
        out.refuse(main_planet.error());
        return;
    }
    if (const Result<void> checked = check_in_ruleset(in, item); !checked) {
        out.refuse(checked.error());
        return;
    }
    const Amount amount = requested_amount(in, *main_planet);
    const Purchase purchase{in[item], item_has_levels(in) ? in.find(from_level).value_or(amount - 1) : 0,
                            amount};
    if (purchase.from > purchase.to) {
        out.refuse(from_level.name, {"ogame.cost.backwards"_t, {purchase.to}});
        return;
    }
    out.set_overflow_input(amount_input(purchase.item).name);
    const Ruleset ruleset = main_planet->player.universe.ruleset;
    const Amount copies = is_on_each_planet(in) ? in[planet_count] : 1;
    const Resources one = price_of(purchase, main_planet->planet.buildings, main_planet->player);
    const Resources price = one * copies;
    set_each(resources, price, out);
    if (out.error()) {
        return;
    }
    explain_price(purchase, one, *main_planet, out);
    explain_copies(one, copies, out.steps());
    set_energy_and_population(purchase, ruleset, out);
    const Amount worth = total(list_price(purchase, ruleset) * copies);
    out.set(points, out.steps().record("ogame.cost.step.points"_t, to_double(points_for(worth)), worth));
    set_cargo_ships(price, main_planet->player, out);
    set_time(purchase, *main_planet, out);
    const Budget budget = read_budget(in);
    set_wait(price, budget, out);
    set_affordable(purchase, *main_planet, budget, out);
    if (out.detailed()) {
        if (item_has_levels(in)) {
            out.add(level_table(purchase, *main_planet));
        }
        warn_of_requirements(purchase, *main_planet, out);
        add_remarks(purchase, *main_planet, out);
    }
}

} // namespace

Calculator declaration() {
    const Section order{.fields = {items_field(item), Field(level).when(item_has_levels),
                                   Field(from_level).when(item_has_levels), Field(count).when(item_is_unit),
                                   Field(planet_count).when(is_on_each_planet)}};
    return {.id = calculator_id::cost,
            .form = make_planet_form(concatenate({{order, budget_section()}, construction_sections()})),
            .needs = {part::player(), part::lifeform_totals(), part::body(), part::income()},
            .results = {&resources.metal, &resources.crystal, &resources.deuterium, &seconds, &wait_seconds,
                        &energy, &extra_energy_use, &population, &points, &small_cargoes, &large_cargoes,
                        &affordable_level, &affordable_count, &closed_forms.metal, &closed_forms.crystal,
                        &closed_forms.deuterium},
            .example = R"({"item": 1, "level": 27})",
            .answer = answer,
            .max_answers = 50'000};
}

} // namespace vzorce::ogame::cost_calculator
