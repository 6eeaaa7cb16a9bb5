#include "games/ogame/calculators/planners/calculator_list.h"
#include "games/ogame/calculators/planners/energy_inputs.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/planners/build_order.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/fields.h"

#include <algorithm>

namespace vzorce::ogame::goal_calculator {
namespace {

using namespace budget_output;
using namespace purchase_input;
using planet_input::planet_diameter;

constexpr Output done_seconds{"done_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output purchases{"purchases"};
constexpr Output fields{"fields"};
constexpr Output energy{"energy"};

Table path_table(const std::vector<ScheduledPurchase>& scheduled, Ruleset ruleset) {
    Table table{.title = "ogame.goal.table"_t,
                .columns = resource_columns("ogame.column.build"_t,
                                            {"ogame.out.seconds"_t, "ogame.goal.out.done_seconds"_t})};
    for (const auto& [purchase, price, time, done] : scheduled) {
        const Quantity when = done && fits(*done) ? Quantity(*done) : Quantity();
        table.rows.push_back(resource_row(describe(purchase, ruleset), price, {time, when}));
        table.rows.back().action = open_cost(purchase);
    }
    table.rows.back().highlighted = true;
    return table;
}

void set_fields(const Inputs& in, const std::vector<Purchase>& path, MainPlanet main_planet, Answer& out) {
    const Counts& buildings = main_planet.planet.buildings;
    const Amount before = fields_used(buildings);
    for (const Purchase& purchase : path) {
        apply_purchase(purchase, main_planet.planet);
    }
    const Amount after = fields_used(buildings);
    out.set(fields, after - before);
    Amount room = after;
    if (is_moon(buildings)) {
        room = moon_fields(buildings, main_planet.player);
    } else if (in.has(planet_diameter)) {
        room = planet_fields(in[planet_diameter], buildings, main_planet.player.universe);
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
        out.add_remark(energy, "ogame.energy_not_spent"_t);
        out.add_action({.label = "ogame.goal.open_energy"_t,
                        .changes = {Change(energy_input::min_energy, most)},
                        .calculator = calculator_id::energy});
    }
}

/// Returns the price.
Resources set_totals(const std::vector<ScheduledPurchase>& scheduled, Answer& out) {
    Resources price;
    Seconds work = 0s;
    for (const ScheduledPurchase& step : scheduled) {
        price += step.price;
        work = saturating_add(work, step.seconds);
    }
    set_each(resources, price, out);
    for (const Resource resource : all_resources) {
        out.steps().record("ogame.goal.step.sum"_t, price[resource], name_of(resource));
    }
    out.set(seconds, out.steps().record("ogame.goal.step.work"_t, work));
    return price;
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
    out.set_overflow_input(amount_input(in[item]).name);
    const Amount amount = requested_amount(in, *main_planet);
    const std::vector<Purchase> path =
        build_order_for(in[item], amount, levels_of(main_planet->planet, main_planet->player.account));
    const Budget budget = read_budget(in);
    const std::vector<ScheduledPurchase> scheduled =
        schedule_purchases(path, main_planet->planet, main_planet->player, budget);
    const Resources price = set_totals(scheduled, out);
    out.set(purchases, path.size());
    set_fields(in, path, *main_planet, out);
    set_energy(path, out);
    set_wait(price, budget, out);
    if (scheduled.empty()) {
        out.note("ogame.goal.reached"_t);
        return;
    }
    if (const std::optional<Seconds> done = scheduled.back().done; done && fits(*done)) {
        out.set(done_seconds, *done);
        out.note("ogame.goal.one_by_one"_t);
    }
    warn_of_class_or_moon(in[item], main_planet->player.account, out);
    if (is_lifeform(in[item])) {
        out.note("ogame.goal.population"_t);
    }
    if (out.detailed()) {
        out.add(path_table(scheduled, main_planet->player.universe.ruleset));
    }
}

} // namespace

Calculator declaration() {
    const Section goal{
        .fields = {items_field(item), Field(level).when(item_has_levels), Field(count).when(item_is_unit)}};
    std::vector<Section> sections = construction_sections();
    sections.front().fields.push_back(account_field(planet_diameter));
    return {.id = calculator_id::goal,
            .form = make_planet_form(concatenate({{goal, budget_section()}, sections})),
            .needs = {part::player(), part::lifeform_totals(), part::body(), part::income()},
            .results = {&resources.metal, &resources.crystal, &resources.deuterium, &done_seconds, &seconds,
                        &wait_seconds, &purchases, &fields, &energy},
            .example = R"({"item": 214})",
            .answer = answer,
            .max_answers = 5000};
}

} // namespace vzorce::ogame::goal_calculator
