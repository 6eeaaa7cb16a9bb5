#include "games/ogame/calculators/planners/energy_inputs.h"
#include "games/ogame/calculators/planners/planners.h"
#include "games/ogame/calculators/shared/budget.h"
#include "games/ogame/calculators/shared/order.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/planners/path.h"
#include "games/ogame/rules/costs.h"
#include "games/ogame/rules/fields.h"

#include <algorithm>

namespace vzorce::ogame::goal_calculator {
namespace {

using namespace budget_output;
using namespace order_input;
using planet_input::planet_diameter;

constexpr Output done_seconds{"done_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output purchases{"purchases"};
constexpr Output fields{"fields"};
constexpr Output energy{"energy"};

Table path_table(const std::vector<Milestone>& milestones, Ruleset ruleset) {
    Table table{.title = "ogame.goal.table"_t,
                .columns = resource_columns("ogame.column.build"_t,
                                            {"ogame.out.seconds"_t, "ogame.goal.out.done_seconds"_t})};
    for (const auto& [purchase, price, time, done] : milestones) {
        const Quantity when = done && fits(*done) ? as_duration(*done) : Quantity();
        table.rows.push_back(resource_row(describe(purchase, ruleset), price, {as_duration(time), when}));
        table.rows.back().action = open_cost(purchase);
    }
    table.rows.back().marked = true;
    return table;
}

void set_fields(const Inputs& in, const std::vector<Purchase>& path, Home home, Answer& out) {
    const Counts& buildings = home.planet.buildings;
    const Amount before = fields_used(buildings);
    for (const Purchase& purchase : path) {
        install(purchase, home.planet);
    }
    const Amount after = fields_used(buildings);
    out.set(fields, after - before);
    Amount room = after;
    if (is_moon(buildings)) {
        room = moon_fields(buildings, home.player);
    } else if (in.has(planet_diameter)) {
        room = planet_fields(in[planet_diameter], buildings, home.player.universe);
    }
    if (after > std::max(room, before)) {
        out.warn({"ogame.goal.no_room"_t, {after - room}});
    }
}

void set_energy(const std::vector<Purchase>& path, Answer& out) {
    Amount most = 0;
    for (const Purchase& purchase : path) {
        most = std::max(most, is_lifeform(purchase.item) ? 0 : energy_needed(purchase.item, purchase.to));
    }
    out.set(energy, most);
    if (most > 0 && most <= planet_input::max_energy) {
        out.remark(energy, "ogame.energy_not_spent"_t);
        out.offer({.label = "ogame.goal.open_energy"_t,
                   .changes = {Change(energy_input::min_energy, most)},
                   .calculator = "ogame.energy"});
    }
}

/// Returns the price.
Resources set_totals(const std::vector<Milestone>& milestones, Answer& out) {
    Resources price;
    Seconds work = 0;
    for (const Milestone& milestone : milestones) {
        price += milestone.price;
        work = saturating_add(work, milestone.seconds);
    }
    set_each(resources, price, out);
    for (const Resource resource : all_resources) {
        out.steps().record("ogame.goal.step.sum"_t, price[resource], name_of(resource));
    }
    out.set(seconds, out.steps().record_in(Unit::Seconds, "ogame.goal.step.work"_t, work));
    return price;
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
    out.blame(amount_input(in[item]).name);
    const Amount amount = ordered_amount(in, *home);
    const std::vector<Purchase> path =
        path_to(in[item], amount, levels_of(home->planet, home->player.account));
    const Budget budget = read_budget(in);
    const std::vector<Milestone> milestones = schedule(path, home->planet, home->player, budget);
    const Resources price = set_totals(milestones, out);
    out.set(purchases, path.size());
    set_fields(in, path, *home, out);
    set_energy(path, out);
    set_wait(price, budget, out);
    if (milestones.empty()) {
        out.note("ogame.goal.reached"_t);
        return;
    }
    if (const std::optional<Seconds> done = milestones.back().done; done && fits(*done)) {
        out.set(done_seconds, *done);
        out.note("ogame.goal.one_by_one"_t);
    }
    check_builder(in[item], home->player.account, out);
    if (is_lifeform(in[item])) {
        out.note("ogame.goal.population"_t);
    }
    if (out.detailed()) {
        out.add(path_table(milestones, home->player.universe.ruleset));
    }
}

} // namespace

Calculator declaration() {
    const Section goal{
        .fields = {items_field(item), Field(level).when(orders_levels), Field(count).when(orders_units)}};
    std::vector<Section> sections = construction_sections();
    sections.front().fields.push_back(setting(planet_diameter));
    return {.id = "ogame.goal",
            .form = make_form(joined({{goal, budget_section()}, sections})),
            .results = {&resources.metal, &resources.crystal, &resources.deuterium, &done_seconds, &seconds,
                        &wait_seconds, &purchases, &fields, &energy},
            .example = R"({"item": 214})",
            .answer = answer,
            .max_answers = 5000};
}

} // namespace vzorce::ogame::goal_calculator
