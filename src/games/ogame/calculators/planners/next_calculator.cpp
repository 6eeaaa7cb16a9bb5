#include "games/ogame/calculators/planners/calculator_list.h"
#include "games/ogame/calculators/planners/energy_inputs.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/rules/economy/production.h"

#include <cmath>

namespace vzorce::ogame::next_calculator {
namespace {

constexpr auto length = input::whole("length", 1, 500).with_default(30);
constexpr auto use_plasma = input::flag("use_plasma").with_default(true);
constexpr auto use_crawlers = input::flag("use_crawlers").with_default(true);
constexpr auto use_lifeforms = input::flag("use_lifeforms").with_default(true);
constexpr auto use_colonies = input::flag("use_colonies").with_default(true);
constexpr auto colony_position = planet_input::place_in_system("colony_position");
constexpr auto colony_temperature = planet_input::temperature("colony_temperature");

constexpr Output first{"first", Prominence::Headline};
constexpr Output where{"where", Prominence::Headline};
constexpr Output payback_seconds{"payback_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output growth_percent{"growth_percent"};
constexpr Output plan_seconds{"plan_seconds", Prominence::Detail, Unit::Seconds};

bool uses_colonies(const Inputs& in) {
    return in[use_colonies];
}

PlanPolicy read_policy(const Inputs& in) {
    PlanPolicy policy{.rate = read_trade_rate(in),
                      .energy = read_energy_policy(in),
                      .plasma = in[use_plasma],
                      .crawlers = in[use_crawlers],
                      .lifeforms = in[use_lifeforms]};
    if (in[use_colonies]) {
        policy.colony = {.position = static_cast<int>(in[colony_position]),
                         .max_temperature = static_cast<int>(in[colony_temperature])};
    }
    return policy;
}

Quantity place_of(const Investment& investment, const Inputs& in) {
    return investment.planet ? planet_name(in, *investment.planet) : Quantity("ogame.in.research"_t);
}

/// Converts to seconds. From one day on it rounds to whole hours, because the estimate is no more precise.
double rounded_seconds(double hours) {
    return hours < hours_per_day ? std::round(hours * seconds_per_hour)
                                 : std::round(hours) * seconds_per_hour;
}

Action open_cost_of(const Investment& investment, const Inputs& in) {
    Action action = open_cost(investment.purchases.front());
    if (investment.planet && *investment.planet < in[planet_input::planets].size()) {
        action.subject = RecordIndex{&planet_input::planets, *investment.planet};
    } else if (investment.planet && category_of(investment.purchases.front().item) != Category::Research) {
        // A new colony has none of the present planet's factories.
        action.changes.insert(action.changes.end(),
                              {Change(common::buildings), Change(planet_input::lifeform_buildings)});
    }
    return action;
}

Table plan_table(const InvestmentPlan& plan, const Inputs& in) {
    Table table{.title = "ogame.next.table"_t,
                .columns = {"ogame.column.build"_t, "ogame.next.out.where"_t, "ogame.column.payback"_t,
                            "ogame.column.worth"_t, "ogame.column.gain"_t, "ogame.column.with"_t}};
    for (const Investment& investment : plan.investments) {
        const std::span<const Purchase> purchases = investment.purchases;
        table.rows.push_back(
            {.cells = {describe(purchases.front(), in[common::ruleset]), place_of(investment, in),
                       as_duration(rounded_seconds(investment.payback_hours())), std::round(investment.cost),
                       std::round(investment.hourly_gain),
                       describe(purchases.subspan(1), in[common::ruleset]).with_tone(Tone::Muted)},
             .highlighted = table.rows.empty(),
             .action = open_cost_of(investment, in)});
    }
    return table;
}

/// The daily production over time, if all of it is spent on the plan. The empire must produce something.
std::vector<Point> production_forecast(const InvestmentPlan& plan) {
    double hourly = plan.hourly_before;
    double hours = 0;
    std::vector<Point> points{{0, hourly * hours_per_day}};
    for (const Investment& investment : plan.investments) {
        hours += investment.cost / hourly;
        hourly += investment.hourly_gain;
        points.push_back({hours / hours_per_day, hourly * hours_per_day});
    }
    return points;
}

void set_forecast(const InvestmentPlan& plan, Answer& out) {
    std::vector<Point> points = production_forecast(plan);
    out.set(growth_percent, 100 * (points.back().y / points.front().y - 1));
    if (const double time = rounded_seconds(points.back().x * hours_per_day); time <= max_amount) {
        out.set(plan_seconds, time);
    }
    out.add(Chart{.title = "ogame.next.chart"_t,
                  .x = {"ogame.next.days"_t},
                  .y = {"ogame.empire.out.daily_worth"_t},
                  .series = {{"ogame.empire.out.daily_worth"_t, std::move(points), Stroke::Stairs}}});
}

Action mark_built(const Investment& investment, const Inputs& in) {
    const RecordIndex planet{&planet_input::planets, investment.planet.value_or(0)};
    Action action{.label = "ogame.next.mark_built"_t, .intent = Intent::Update};
    if (planet.index == in[planet_input::planets].size()) {
        action.changes = {Change(planet_input::position, in[colony_position]).in(planet),
                          Change(planet_input::max_temperature, in[colony_temperature]).in(planet)};
    }
    std::ranges::move(changes_for(investment.purchases, planet), std::back_inserter(action.changes));
    return action;
}

void set_first(const Investment& best, double hourly_before, const TradeRate& rate, const Inputs& in,
               Answer& out) {
    out.set(first, describe(best.purchases, in[common::ruleset]));
    out.set(where, place_of(best, in));
    out.steps().record("ogame.next.step.cost"_t, best.cost, best.price.metal, best.price.crystal,
                       rate.parts.metal, rate.parts.crystal, best.price.deuterium, rate.parts.deuterium);
    out.steps().record("ogame.next.step.gain"_t, best.hourly_gain, hourly_before + best.hourly_gain,
                       hourly_before);
    out.set(payback_seconds, out.steps().record_in(Unit::Seconds, "ogame.next.step.payback"_t,
                                                   std::round(best.payback_hours() * seconds_per_hour),
                                                   best.cost, best.hourly_gain));
}

void warn_of_facilities(const Counts& facilities, Ruleset ruleset, Answer& out) {
    std::vector<Purchase> levels;
    for (const auto& [item, level] : facilities) {
        levels.push_back({item, level - 1, level});
    }
    if (!levels.empty()) {
        out.warn({"ogame.next.facilities"_t, {describe(levels, ruleset)}});
    }
}

void answer(const Inputs& in, Answer& out) {
    const Result<Empire> empire = read_empire(in);
    if (!empire) {
        out.refuse(empire.error());
        return;
    }
    out.set_overflow_input(planet_input::planets.name);
    const PlanPolicy policy = read_policy(in);
    const InvestmentPlan plan = plan_investments(*empire, policy, static_cast<std::size_t>(in[length]));
    if (plan.investments.empty()) {
        out.warn("ogame.next.nothing"_t);
        return;
    }
    const Investment& best = plan.investments.front();
    set_first(best, plan.hourly_before, policy.rate, in, out);
    Resources spent;
    for (const Investment& investment : plan.investments) {
        spent += investment.price;
    }
    set_each(resource_details, spent, out);
    if (out.detailed()) {
        out.add(plan_table(plan, in));
        out.add_action(mark_built(best, in));
        warn_of_facilities(plan.facilities, in[common::ruleset], out);
        out.note("ogame.next.assumptions"_t);
    }
    if (plan.hourly_before > 0) {
        set_forecast(plan, out);
    }
}

} // namespace

Calculator declaration() {
    const Section candidates{
        .title = "ogame.next.rivals"_t,
        .fields = {Field(use_plasma).when(is_current), Field(use_crawlers).when(is_current),
                   Field(use_lifeforms).when(is_current), use_colonies,
                   Field(colony_position).when(uses_colonies), Field(colony_temperature).when(uses_colonies)},
        .collapsed = true};
    const Section planets{.title = "ogame.in.planets"_t, .fields = {planets_field()}, .collapsed = true};
    return {.id = calculator_id::next,
            .form = make_form(concatenate(
                {{{.fields = {length}}, expanded(trade_section()), candidates, energy_section(), planets},
                 production_sections()})),
            .needs = {part::player(), all_planets()},
            .results = {&first, &where, &payback_seconds, &resource_details.metal, &resource_details.crystal,
                        &resource_details.deuterium, &growth_percent, &plan_seconds},
            .example = R"({"colony_position": 8})",
            .answer = answer,
            .max_answers = 200};
}

} // namespace vzorce::ogame::next_calculator
