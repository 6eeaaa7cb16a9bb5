#include "core/calculator/clock_inputs.h"
#include "games/ogame/account/account_inputs.h"
#include "games/ogame/account/import_inputs.h"
#include "games/ogame/account/read_planet.h"
#include "games/ogame/calculators/planners/busy_queues.h"
#include "games/ogame/calculators/planners/calculator_list.h"
#include "games/ogame/calculators/planners/energy_inputs.h"
#include "games/ogame/calculators/planners/plan_actions.h"
#include "games/ogame/calculators/planners/plan_inputs.h"
#include "games/ogame/calculators/planners/plan_tables.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/calendar.h"
#include "games/ogame/calculators/shared/expedition_settings.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/data/structures.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/production.h"

#include <cmath>
#include <set>

namespace vzorce::ogame::next_calculator {
namespace {

using namespace plan_input;
using budget_input::empire_stock;

constexpr auto length = input::whole("length", 1, 500).with_default(30);
constexpr auto use_plasma = input::flag("use_plasma").with_default(true);
constexpr auto use_crawlers = input::flag("use_crawlers").with_default(true);
constexpr auto use_lifeforms = input::flag("use_lifeforms").with_default(true);
constexpr auto use_colonies = input::flag("use_colonies").with_default(true);

constexpr auto trades = input::flag("trades_surplus");

constexpr Output first{"first", Prominence::Headline};
constexpr Output founding{"founding", Prominence::Headline};
constexpr Output where{"where", Prominence::Headline};
constexpr Output first_at{"first_at"};
constexpr Output payback_seconds{"payback_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output done_seconds{"done_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output growth_percent{"growth_percent"};
constexpr Output plan_seconds{"plan_seconds", Prominence::Detail, Unit::Seconds};

void derive_colony_ships(const AccountView& view, Inputs& derived) {
    Amount ships = 0;
    for (const Inputs& body : view.account[account_input::bodies]) {
        ships += body[common::ships][id::colony_ship];
    }
    if (ships > 0) {
        derived.set(colony_ships, std::min(ships, max_units));
    }
}

const AccountPart own_steps{.bindings = {pinned, left_out}, .derive = derive_colony_ships};

bool uses_colonies(const Inputs& in) {
    return in[use_colonies];
}

/// A record without an item is one that the player is still filling in. A name stands for every planet that
/// has it.
std::vector<OwnLevel> read_own_levels(const std::vector<Inputs>& records,
                                      const std::vector<Inputs>& planets) {
    std::vector<OwnLevel> levels;
    for (const Inputs& record : records) {
        if (record.has(item) && !record.has(planet)) {
            levels.push_back({record[item], record[level]});
        } else if (record.has(item)) {
            for (std::size_t index = 0; index < planets.size(); ++index) {
                if (refers_to(record[planet], planets[index])) {
                    levels.push_back({record[item], record[level], index});
                }
            }
        }
    }
    return levels;
}

void warn_of_unknown_planets(const Inputs& in, Answer& out) {
    std::set<std::string> said;
    for (const auto* list : {&pinned, &left_out}) {
        for (const Inputs& record : in[*list]) {
            const auto is_meant = [&](const Inputs& each) { return refers_to(record[planet], each); };
            if (record.has(planet) && std::ranges::none_of(in[planet_input::planets], is_meant) &&
                said.insert(record[planet]).second) {
                out.warn({"ogame.next.unknown_planet"_t, {record[planet]}});
            }
        }
    }
}

/// An import lists all planets, but gives the levels of one at a time.
void warn_of_empty_planet(std::span<const Planet> planets, const Inputs& in, Answer& out) {
    const auto has_mine = [](const Planet& each) { return each.mine_level(Resource::Metal) > 0; };
    for (std::size_t index = 0; index < planets.size(); ++index) {
        if (!has_mine(planets[index]) && !in[planet_input::planets][index].has(import_input::supplies_seen) &&
            std::ranges::any_of(planets, has_mine)) {
            out.warn({"ogame.next.empty_planet"_t, {planet_name(in, index)}});
            return;
        }
    }
}

Result<void> check_pinned(const Inputs& in) {
    const Ruleset ruleset = in[common::ruleset];
    std::size_t index = 0;
    for (const Inputs& record : in[pinned]) {
        const std::string path = std::string(pinned.name) + '.' + std::to_string(index++) + '.';
        if (!record.has(item)) {
            continue;
        }
        if (is_unit(record[item]) || needs_moon(record[item]) || !exists(record[item], ruleset)) {
            return fail({"ogame.next.error.pinned"_t, {name_of(record[item])}},
                        path + std::string(item.name));
        }
        if (!fits(total(list_price({record[item], 0, record[level]}, ruleset)))) {
            return fail("core.error.result_too_large"_t, path + std::string(level.name));
        }
    }
    return {};
}

Result<PlanPolicy> read_policy(const Inputs& in) {
    const Result<ExpeditionSettings> expeditions =
        check_pinned(in).and_then([&] { return read_expedition_settings(in); });
    if (!expeditions) {
        return fail(expeditions.error());
    }
    PlanPolicy policy{.rate = read_trade_rate(in),
                      .energy = read_energy_policy(in),
                      .plasma = in[use_plasma],
                      .crawlers = in[use_crawlers],
                      .lifeforms = in[use_lifeforms],
                      .planets_with_ships = std::ssize(in[planet_input::planets]) + in[colony_ships],
                      .expeditions = *expeditions,
                      .pinned = read_own_levels(in[pinned], in[planet_input::planets]),
                      .limits = read_own_levels(in[left_out], in[planet_input::planets])};
    if (in[use_colonies]) {
        policy.colony = {.position = static_cast<int>(in[colony_position]),
                         .max_temperature = static_cast<int>(in[colony_temperature])};
    }
    return policy;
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
    // A pinned reactor may burn more than the empire earns.
    if (std::ranges::any_of(points, [](const Point& point) { return point.y <= 0; })) {
        return;
    }
    out.set(growth_percent, 100 * (points.back().y / points.front().y - 1));
    if (const double time = rounded_seconds(points.back().x * hours_per_day); time <= max_amount) {
        out.set(plan_seconds, time);
    }
    out.add(Chart{.title = "ogame.next.chart"_t,
                  .x = {"ogame.next.days"_t},
                  .y = {"ogame.empire.out.daily_worth"_t},
                  .series = {{"ogame.empire.out.daily_worth"_t, std::move(points), Stroke::Stairs}}});
}

/// The whole list is done when its slowest step is, which need not be the last.
void set_finish(const InvestmentPlan& plan, std::span<const StepTimes> schedule, const Clock& clock,
                const Inputs& in, Answer& out) {
    if (schedule.size() < plan.investments.size()) {
        out.warn("ogame.next.never_paid"_t);
        return;
    }
    const auto slowest = std::ranges::max_element(schedule, {}, &StepTimes::done);
    out.set(done_seconds, slowest->done);
    set_moment(done_at, slowest->done, clock, out);
    const Investment& step = plan.investments[static_cast<std::size_t>(slowest - schedule.begin())];
    if (step.planet && *step.planet < in[planet_input::planets].size() &&
        is_building(step.purchases.front().item) &&
        slowest->done > 2 * schedule.back().paid + std::chrono::days(7)) {
        out.warn({"ogame.next.slow_planet"_t, {place_of(step, in)}});
    }
}

void set_first(const Investment& best, double hourly_before, const TradeRate& rate, const Inputs& in,
               Answer& out) {
    out.set(first, describe(best.purchases, in[common::ruleset]));
    out.set(where, place_of(best, in));
    if (const Ruleset ruleset = in[common::ruleset]; founds_colony(best)) {
        out.set(founding, describe(split_founding(best, ruleset).front().purchases, ruleset));
        out.demote(first);
    }
    if (best.pinned && (best.hourly_gain <= 0 || !fits(best.payback_hours() * seconds_per_hour))) {
        return;
    }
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
    for (const auto& [facility, needed] : facilities) {
        levels.push_back({facility, needed - 1, needed});
    }
    if (!levels.empty()) {
        out.warn({"ogame.next.facilities"_t, {describe(levels, ruleset)}});
    }
}

void warn_of_full_stores(const InvestmentPlan& plan, std::span<const StepTimes> schedule, const Inputs& in,
                         Answer& out) {
    for (std::size_t index = 0; index < schedule.size(); ++index) {
        if (const std::optional<OwnLevel>& store = schedule[index].store_needed) {
            const Investment& step = plan.investments[index];
            const Ruleset ruleset = in[common::ruleset];
            out.warn({"ogame.next.full_stores"_t,
                      {describe(step.purchases.front(), ruleset), place_of(step, in)}});
            // With a second planet, shipping the surplus is cheaper than a store that costs a good part of
            // the step.
            const Purchase last_level{store->item, store->level - 1, store->level};
            const bool is_worth_it = in[planet_input::planets].size() == 1 ||
                                     total(list_price(last_level, ruleset)) <= total(step.price) / 8;
            if (is_worth_it && in[pinned].size() < max_own_levels) {
                const Message level = describe(last_level, ruleset);
                out.add_action(OwnLevelWriter(in).add_to(
                    pinned, {"ogame.next.pin_store"_t, {level, planet_name(in, *store->planet)}},
                    {&*store, 1}, OwnLevelWriter::End::Front));
            }
        }
    }
}

void offer_to_clear_pins(const Empire& empire, const Inputs& in, Answer& out) {
    const auto is_reached = [&empire](const OwnLevel& pin) {
        for (std::size_t index = 0; index < empire.planets.size(); ++index) {
            if (pin.planet.value_or(index) == index && level_of(pin.item, index, empire) < pin.level) {
                return false;
            }
        }
        return true;
    };
    std::vector<Inputs> open = in[pinned];
    const std::size_t finished = std::erase_if(open, [&](const Inputs& record) {
        const std::vector<OwnLevel> pins = read_own_levels({record}, in[planet_input::planets]);
        return record[level] > 0 && !pins.empty() && std::ranges::all_of(pins, is_reached);
    });
    if (finished > 0) {
        out.add_action({.label = {"ogame.next.clear_pins"_t, {finished}},
                        .changes = {{pinned, std::move(open)}},
                        .intent = Intent::Update});
    }
}

void answer(const Inputs& in, Answer& out) {
    const Result<Clock> clock = read_clock(in);
    const Result<Empire> empire = read_empire(in).and_then(
        [&](Empire read) { return with_busy_queues(std::move(read), in, clock.value_or(Clock())); });
    const Result<PlanPolicy> policy = empire.and_then([&](const Empire&) { return read_policy(in); });
    if (!policy || !clock) {
        out.refuse(policy ? clock.error() : policy.error());
        return;
    }
    out.set_overflow_input(planet_input::planets.name);
    warn_of_unknown_planets(in, out);
    warn_of_empty_planet(empire->planets, in, out);
    const InvestmentPlan plan = plan_investments(*empire, *policy, static_cast<std::size_t>(in[length]));
    for (const ItemId pin : plan.misplaced_pins) {
        out.warn({"ogame.next.misplaced_pin"_t, {name_of(pin)}});
    }
    if (plan.investments.empty()) {
        out.warn("ogame.next.nothing"_t);
        return;
    }
    const Investment& best = plan.investments.front();

    Resources spent;
    for (const Investment& investment : plan.investments) {
        spent += investment.price;
    }
    set_each(resource_details, spent, out);
    set_cargo_ships(spent, empire->player, out);
    set_first(best, plan.hourly_before, policy->rate, in, out);
    const std::vector<StepTimes> schedule =
        schedule_plan(plan, *empire,
                      {read_each(in, empire_stock), in[trades] ? std::optional(policy->rate) : std::nullopt});
    if (!schedule.empty() && schedule.front().start == 0s) {
        out.set(first_at, Quantity("ogame.next.at_once"_t).with_tone(Tone::Good));
    } else if (!schedule.empty()) {
        set_moment(first_at, schedule.front().start, *clock, out);
    }
    set_finish(plan, schedule, *clock, in, out);
    if (out.detailed()) {
        out.add(plan_table(plan, schedule, *empire, *clock, in));
        if (!empire->queues.empty()) {
            out.add(queues_table(*empire, *clock, in));
        }
        out.add(bill_table(plan, empire->player, in));
        const Message built("ogame.next.mark_built"_t,
                            {describe(best.purchases.front(), in[common::ruleset])});
        out.add_action(founds_colony(best) ? mark_founded(best, in) : tick_off(built, {&best, 1}, in));
        out.add_action({.label = "ogame.next.enter_queues"_t, .calculator = calculator_id::planet});
        offer_to_clear_pins(*empire, in, out);
        warn_of_full_stores(plan, schedule, in, out);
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
                   Field(colony_position).when(uses_colonies), Field(colony_temperature).when(uses_colonies),
                   Field(colony_ships).when(uses_colonies)},
        .collapsed = true};
    const Section own{.title = "ogame.next.own"_t, .fields = {pinned, left_out}, .collapsed = true};
    const Section stock{.title = "ogame.next.stock"_t,
                        .fields = {empire_stock.metal, empire_stock.crystal, empire_stock.deuterium, trades},
                        .collapsed = true};
    const Section planets{.title = "ogame.in.planets"_t, .fields = {planets_field()}, .collapsed = true};
    return {.id = calculator_id::next,
            .form = make_form(concatenate({{{.fields = {length, by_start, group_repeats}},
                                            expanded(trade_section()),
                                            own,
                                            candidates,
                                            energy_section(),
                                            stock,
                                            research_queue_section(),
                                            planets},
                                           expedition_sections(),
                                           production_sections(),
                                           {clock_section()}})),
            .needs = {part::player(), all_planets(), part::empire_stock(), &own_steps},
            .results = {&first, &founding, &where, &first_at, &payback_seconds, &resource_details.metal,
                        &resource_details.crystal, &resource_details.deuterium, &budget_output::small_cargoes,
                        &budget_output::large_cargoes, &growth_percent, &plan_seconds, &done_seconds,
                        &done_at},
            .example = R"({"colony_position": 8})",
            .answer = answer,
            .max_answers = 200};
}

} // namespace vzorce::ogame::next_calculator
