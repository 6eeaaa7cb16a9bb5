#include "core/calculator/clock_inputs.h"
#include "games/ogame/calculators/planners/calculator_list.h"
#include "games/ogame/calculators/planners/energy_inputs.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/calendar.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/planners/build_order.h"
#include "games/ogame/planners/goal_path.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/fields.h"
#include "games/ogame/rules/economy/production.h"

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

MainPlanet after(const GoalPath& path, MainPlanet main_planet) {
    for (const Purchase& purchase : path.purchases) {
        apply_purchase(purchase, main_planet.planet, main_planet.player.account.research);
    }
    return main_planet;
}

void set_fields(const Inputs& in, const MainPlanet& start, const MainPlanet& end, Answer& out) {
    const Counts& buildings = end.planet.buildings;
    const Amount before = fields_used(start.planet.buildings);
    const Amount used = fields_used(buildings);
    out.set(fields, used - before);
    Amount room = used;
    if (is_moon(buildings)) {
        room = moon_fields(buildings, end.player);
    } else if (in.has(planet_diameter)) {
        room = planet_fields(in[planet_diameter], buildings, end.player.universe);
    }
    if (used > std::max(room, before)) {
        out.warn({"ogame.goal.no_room"_t, {used - room}});
    }
}

void set_energy(const GoalPath& path, Answer& out) {
    out.set(energy, path.energy);
    if (path.lacks_energy) {
        out.warn("ogame.goal.lacks_energy"_t);
    } else if (path.buys_energy) {
        out.note("ogame.goal.buys_energy"_t);
    }
    if (path.energy > 0 && path.energy <= planet_input::max_energy) {
        out.add_remark(energy, "ogame.energy_not_spent"_t);
        out.add_action({.label = "ogame.goal.open_energy"_t,
                        .changes = {Change(energy_input::min_energy, path.energy)},
                        .calculator = calculator_id::energy});
    }
}

/// The game lets a planet run short of energy, so the path does not buy what its new levels draw.
void note_shortage(const MainPlanet& start, const MainPlanet& end, Answer& out) {
    const Production production = calculate_production(end.planet, end.player);
    const Amount drawn = production.energy_use.total;
    if (fits(drawn) && production.energy_balance() < 0 &&
        drawn > energy_use(start.planet, start.player).total) {
        out.note({"ogame.goal.shortage"_t, {-production.energy_balance()}});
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
    const Result<Clock> clock = read_clock(in);
    if (!main_planet || !clock) {
        out.refuse(main_planet ? clock.error() : main_planet.error());
        return;
    }
    if (const Result<void> checked = check_in_ruleset(in, item); !checked) {
        out.refuse(checked.error());
        return;
    }
    out.set_overflow_input(amount_input(in[item]).name);
    const Amount requested = requested_amount(in, *main_planet);
    const Amount amount = is_shield_dome(in[item]) ? std::min<Amount>(requested, 1) : requested;
    const GoalPath path = path_to_goal(in[item], amount, main_planet->planet, main_planet->player,
                                       read_energy_policy(in), read_trade_rate(in));
    const MainPlanet end = after(path, *main_planet);
    const Budget budget = read_budget(in);
    const std::vector<ScheduledPurchase> scheduled =
        schedule_purchases(path.purchases, main_planet->planet, main_planet->player, budget);
    const Resources price = set_totals(scheduled, out);
    out.set(purchases, path.purchases.size());
    set_fields(in, *main_planet, end, out);
    set_energy(path, out);
    set_wait(price, budget, out);
    if (scheduled.empty()) {
        out.note("ogame.goal.reached"_t);
        return;
    }
    if (const std::optional<Seconds> done = scheduled.back().done;
        done && fits(*done) && !path.lacks_energy) {
        out.set(done_seconds, *done);
        set_moment(done_at, *done, *clock, out);
        out.note("ogame.goal.one_by_one"_t);
    }
    if (out.detailed()) {
        if (amount < requested) {
            out.warn("ogame.goal.one_dome"_t);
        }
        warn_of_conditions(path.purchases, *main_planet, out);
        note_shortage(*main_planet, end, out);
        out.add(path_table(scheduled, main_planet->player.universe.ruleset));
    }
}

/// What decides how much energy the planet has, and what more of it costs.
Section power_section() {
    using namespace planet_input;
    Section section = energy_section();
    section.fields.insert(section.fields.end(), {account_field(max_temperature), account_field(satellites),
                                                 account_field(common::engineer)});
    return section;
}

} // namespace

Calculator declaration() {
    const Section goal{
        .fields = {items_field(item), Field(level).when(item_has_levels), Field(count).when(item_is_unit)}};
    std::vector<Section> sections = construction_sections();
    sections.front().fields.push_back(account_field(planet_diameter));
    return {.id = calculator_id::goal,
            .form = make_planet_form(concatenate(
                {{goal, budget_section()}, sections, {power_section(), trade_section(), clock_section()}})),
            .needs = {part::player(), part::lifeform_totals(), part::body(), part::income()},
            .results = {&resources.metal, &resources.crystal, &resources.deuterium, &done_seconds, &done_at,
                        &seconds, &wait_seconds, &purchases, &fields, &energy},
            .example = R"({"item": 214})",
            .answer = answer,
            .max_answers = 5000};
}

} // namespace vzorce::ogame::goal_calculator
