#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/account/calculator_list.h"
#include "games/ogame/calculators/account/empire_form.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/planet_production.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/rules/economy/fields.h"

namespace vzorce::ogame::empire_calculator {
namespace {

using budget_output::resources;

constexpr PerResource<Output> per_day{{"daily_metal", Prominence::Hidden},
                                      {"daily_crystal", Prominence::Hidden},
                                      {"daily_deuterium", Prominence::Hidden}};
constexpr Output daily_worth{"daily_worth"};
constexpr Output astrophysics_needed{"next_astrophysics"};

constexpr RecordKind moons{&planet_input::moon, "ogame.in.moons.one"_t, "ogame.in.moons.add"_t};

const AccountPart planets_and_moons{.subject = &subject::body, .list = &empire_input::bodies};

Row planet_row(const Inputs& in, std::size_t index, const Production& production) {
    Row row = resource_row(planet_name(in, index), total_over_hours(production.net, 1),
                           {signed_amount_cell(production.energy_balance())});
    row.action = {.label = "ogame.empire.open_planet"_t,
                  .calculator = calculator_id::production,
                  .subjects = {{&empire_input::bodies, index}}};
    return row;
}

void add_lifeform_totals(const LifeformBonuses& totals, Answer& out) {
    Table table{.title = "ogame.production.row.lifeform_research"_t,
                .columns = {"ogame.column.effect"_t, "ogame.lifeform.out.total_percent"_t}};
    const auto add = [&table](Text name, double total) {
        if (total != 0) {
            table.rows.push_back({{name, as_percent(total)}});
        }
    };
    add("ogame.in.lifeform_metal_percent"_t, totals.production.metal);
    add("ogame.in.lifeform_crystal_percent"_t, totals.production.crystal);
    add("ogame.in.lifeform_deuterium_percent"_t, totals.production.deuterium);
    add("ogame.in.lifeform_energy_percent"_t, totals.energy);
    add("ogame.in.lifeform_class_percent"_t, totals.player_class);
    add("ogame.in.lifeform_crawler_percent"_t, totals.crawler);
    if (!table.rows.empty()) {
        out.add(std::move(table));
    }
}

void set_planet_limit(Amount planets, const Player& player, Answer& out) {
    if (!player.universe.classic()) {
        out.set(astrophysics_needed, astrophysics_for(planets + 1));
    }
    if (player.universe.classic() ? planets > classic_planet_limit
                                  : player.account.research[id::astrophysics] < astrophysics_for(planets)) {
        out.warn("ogame.empire.too_many"_t);
    }
}

void answer(const Inputs& in, Answer& out) {
    const Result<Empire> empire = read_empire(in);
    if (!empire) {
        out.refuse(empire.error());
        return;
    }
    out.set_overflow_input(planet_input::planets.name);
    Table table{.title = "ogame.production.table"_t,
                .columns = resource_columns("ogame.section.planet"_t, {"ogame.energy"_t})};
    PerResource<Rational> net;
    for (std::size_t index = 0; index < empire->planets.size(); ++index) {
        if (is_moon_body(in[empire_input::bodies][index])) {
            continue;
        }
        const Production production = calculate_production(empire->planets[index], empire->player);
        net = each_resource([&](Resource resource) { return net[resource] + production.net[resource]; });
        if (out.detailed()) {
            table.rows.push_back(planet_row(in, index, production));
        }
        if (production.energy_balance() < 0) {
            out.warn({"ogame.empire.shortage"_t, {planet_name(in, index), -production.energy_balance()}});
        }
    }
    const Resources hourly = total_over_hours(net, 1);
    set_each(resources, hourly, out);
    set_planet_limit(std::ranges::count_if(in[empire_input::bodies], std::not_fn(is_moon_body)),
                     empire->player, out);
    for (const Resource resource : all_resources) {
        out.steps().record("ogame.empire.step.sum"_t, hourly[resource], name_of(resource));
    }
    const Resources daily = total_over_hours(net, hours_per_day);
    set_each(per_day, daily, out);
    const TradeRate rate = read_trade_rate(in);
    out.set(daily_worth,
            out.steps().record("ogame.empire.step.worth"_t, floor(rate.convert(daily, Resource::Metal)),
                               daily.metal, daily.crystal, rate.parts.metal, rate.parts.crystal,
                               daily.deuterium, rate.parts.deuterium));
    if (!fits(total(total_over_hours(net, hours_per_week)))) {
        out.refuse(planet_input::planets.name, "core.error.result_too_large"_t);
    }
    if (out.detailed()) {
        table.rows.push_back(resource_row("ogame.out.total"_t, hourly, {Quantity()}));
        table.rows.back().highlighted = true;
        out.add(std::move(table));
        out.add(periods_table(net));
        add_lifeform_totals(empire->player.account.lifeform, out);
        out.add_action({.label = "ogame.next.title"_t, .calculator = calculator_id::next});
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::empire,
            .form = make_form(
                concatenate({{{.fields = {Field(empire_input::bodies).as_sheet().with_kind(moons)}}},
                             production_sections(),
                             {trade_section()}})),
            .needs = {part::player(), &planets_and_moons},
            .results = {&resources.metal, &resources.crystal, &resources.deuterium, &per_day.metal,
                        &per_day.crystal, &per_day.deuterium, &daily_worth, &astrophysics_needed},
            .answer = answer,
            .max_answers = 5000};
}

} // namespace vzorce::ogame::empire_calculator
