#include "games/ogame/calculators/economy/economy.h"
#include "games/ogame/calculators/shared/budget.h"
#include "games/ogame/calculators/shared/order.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/planners/path.h"
#include "games/ogame/rules/build_time.h"
#include "games/ogame/rules/costs.h"
#include "games/ogame/rules/energy.h"
#include "games/ogame/rules/points.h"

#include <algorithm>

namespace vzorce::ogame::cost_calculator {
namespace {

using namespace budget_output;
using namespace order_input;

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
    return orders_levels(in) && category_of(in[item]) != Category::Research;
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
void explain_price(const Purchase& purchase, const Resources& price, const Home& home, Answer& out) {
    const Ruleset ruleset = home.player.universe.ruleset;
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
    price_of(purchase.item, purchase.to, home.planet.buildings, home.player, out.steps());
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

void set_needs(const Purchase& purchase, Ruleset ruleset, Answer& out) {
    out.set(energy, energy_needed(purchase.item, purchase.to, out.steps()));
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

void set_time(const Purchase& purchase, const Home& home, Answer& out) {
    const Seconds time = time_of(purchase, home.planet.buildings, home.player);
    out.set(seconds, time);
    if (!out.detailed() || purchase.to == purchase.from) {
        return;
    }
    const Counts buildings = buildings_before(purchase.to, purchase, home.planet);
    const Seconds last = time_of(purchase.item, purchase.to, buildings, home.player, out.steps());
    if (is_range(purchase)) {
        out.steps().record_in(Unit::Seconds, "ogame.cost.step.all_times"_t, time);
    } else if (purchase.to - purchase.from > 1) {
        out.steps().record_in(Unit::Seconds, "ogame.cost.step.unit_times"_t, time, last, purchase.to);
    }
}

/// Sets the highest level or count that the stock pays for on one planet.
void set_affordable(const Purchase& purchase, const Home& home, const Budget& budget, Answer& out) {
    const Resources each = price_of(Purchase{purchase.item, purchase.from, purchase.from + 1},
                                    home.planet.buildings, home.player);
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
        spent += price_of(purchase.item, reached + 1, home.planet.buildings, home.player);
    }
    if (reached > purchase.from) {
        out.set(affordable_level, reached);
    }
}

Table level_table(const Purchase& purchase, const Home& home) {
    const bool needs_energy = energy_needed(purchase.item, 1) > 0;
    Table table = start_levels_table("ogame.out.seconds"_t);
    if (needs_energy) {
        table.columns.emplace_back("ogame.energy"_t);
    }
    const Amount last = is_range(purchase) ? purchase.to : std::min(max_level, purchase.from + levels_shown);
    for (Amount built = purchase.from + 1; built <= last; ++built) {
        const Counts buildings = buildings_before(built, purchase, home.planet);
        const Resources price = price_of(purchase.item, built, buildings, home.player);
        const Seconds time = time_of(purchase.item, built, buildings, home.player);
        const Amount power = energy_needed(purchase.item, built);
        if (!fits(std::max({price.metal, price.crystal, price.deuterium, time, power}))) {
            break;
        }
        Row& row = table.rows.emplace_back(resource_row(built, price, {as_duration(time)}));
        if (needs_energy) {
            row.cells.emplace_back(power);
        }
        row.marked = built == purchase.to;
        row.action = {.label = "ogame.use_level"_t, .changes = {Change(level, built)}};
    }
    return table;
}

void warn_of_requirements(const Purchase& purchase, const Home& home, Answer& out) {
    std::vector<Purchase> lacking;
    for (const Requirement& unmet :
         unmet_requirements(purchase.item, levels_of(home.planet, home.player.account))) {
        lacking.push_back({unmet.needs, unmet.level - 1, unmet.level});
    }
    if (!lacking.empty()) {
        out.warn({"ogame.cost.requirements"_t, {describe(lacking, home.player.universe.ruleset)}});
        out.offer({.label = "ogame.cost.open_goal"_t,
                   .changes = {Change(item, purchase.item), Change(amount_input(purchase.item), purchase.to)},
                   .calculator = "ogame.goal"});
    }
}

void add_remarks(const Purchase& purchase, const Home& home, Answer& out) {
    const int ordered = purchase.item;
    const Amount owned = home.planet.buildings[ordered];
    if (is_factory(ordered) && owned != purchase.from) {
        out.warn({"ogame.cost.own_factory"_t, {name_of(ordered), owned, purchase.from}});
    }
    if ((ordered == id::small_shield_dome || ordered == id::large_shield_dome) && purchase.to > 1) {
        out.warn("ogame.cost.one_dome"_t);
    }
    if (is_lifeform(ordered)) {
        out.note("ogame.lifeform.rebalanced"_t);
    } else if (energy_needed(ordered, 1) > 0) {
        out.remark(energy, "ogame.energy_not_spent"_t);
    }
    check_builder(ordered, home.player.account, out);
}

void answer(const Inputs& in, Answer& out) {
    const Result<Home> home = read_home(in);
    if (!home) {
        out.refuse(home.error());
        return;
    }
    if (const Result<void> checked = check_in_ruleset(in, item); !checked) {
        out.refuse(checked.error());
        return;
    }
    const Amount amount = ordered_amount(in, *home);
    const Purchase purchase{in[item], orders_levels(in) ? in.find(from_level).value_or(amount - 1) : 0,
                            amount};
    if (purchase.from > purchase.to) {
        out.refuse(from_level.name, {"ogame.cost.backwards"_t, {purchase.to}});
        return;
    }
    out.blame(amount_input(purchase.item).name);
    const Ruleset ruleset = home->player.universe.ruleset;
    const Amount copies = is_on_each_planet(in) ? in[planet_count] : 1;
    const Resources one = price_of(purchase, home->planet.buildings, home->player);
    const Resources price = one * copies;
    set_each(resources, price, out);
    if (out.error()) {
        return;
    }
    explain_price(purchase, one, *home, out);
    explain_copies(one, copies, out.steps());
    set_needs(purchase, ruleset, out);
    const Amount worth = total(list_price(purchase, ruleset) * copies);
    out.set(points, out.steps().record("ogame.cost.step.points"_t, to_double(points_for(worth)), worth));
    set_cargo_ships(price, home->player, out);
    set_time(purchase, *home, out);
    const Budget budget = read_budget(in);
    set_wait(price, budget, out);
    set_affordable(purchase, *home, budget, out);
    if (out.detailed()) {
        if (orders_levels(in)) {
            out.add(level_table(purchase, *home));
        }
        warn_of_requirements(purchase, *home, out);
        add_remarks(purchase, *home, out);
    }
}

} // namespace

Calculator declaration() {
    const Section order{.fields = {items_field(item), Field(level).when(orders_levels),
                                   Field(from_level).when(orders_levels), Field(count).when(orders_units),
                                   Field(planet_count).when(is_on_each_planet)}};
    return {.id = "ogame.cost",
            .form = make_form(joined({{order, budget_section()}, construction_sections()})),
            .results = {&resources.metal, &resources.crystal, &resources.deuterium, &seconds, &wait_seconds,
                        &energy, &extra_energy_use, &population, &points, &small_cargoes, &large_cargoes,
                        &affordable_level, &affordable_count, &closed_forms.metal, &closed_forms.crystal,
                        &closed_forms.deuterium},
            .example = R"({"item": 1, "level": 27})",
            .answer = answer,
            .max_answers = 50'000};
}

} // namespace vzorce::ogame::cost_calculator
