#include "games/ogame/calculators/planners/plan_tables.h"

#include "games/ogame/calculators/planners/busy_queues.h"
#include "games/ogame/calculators/planners/plan_actions.h"
#include "games/ogame/calculators/planners/plan_inputs.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calendar.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/rules/economy/production.h"
#include "games/ogame/rules/fleet/ships.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace vzorce::ogame {
namespace {

using planet_input::planets;

/// Indices into the plan.
using StepGroup = std::vector<std::size_t>;

bool repeats(const Investment& step, const Investment& earlier) {
    constexpr double alike = 1.1;
    return step.purchases.front() == earlier.purchases.front() && step.pinned == earlier.pinned &&
           !founds_colony(step) && (step.pinned || step.payback_hours() <= alike * earlier.payback_hours());
}

/// A step joins an earlier row of the same level and about the same payback, unless its planet has a row in
/// between. A colony that is still to be founded keeps its own rows.
std::vector<StepGroup> group_steps(const std::vector<Investment>& steps, const Inputs& in) {
    std::vector<StepGroup> groups;
    std::vector<std::size_t> first_open_row(steps.size() + in[planets].size() + 1);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Investment& step = steps[index];
        std::size_t& row = first_open_row[step.planet ? *step.planet + 1 : 0];
        if (!in[plan_input::group_repeats] || is_on_new_colony(step, in)) {
            row = groups.size();
        }
        while (row < groups.size() && !repeats(step, steps[groups[row].front()])) {
            ++row;
        }
        groups.resize(std::max(groups.size(), row + 1));
        groups[row++].push_back(index);
    }
    return groups;
}

Action open_cost_of(const Investment& step, const Inputs& in) {
    const bool sends_ship = step.purchases.front() == owned_colony_ship && step.purchases.size() > 1;
    Action action = open_cost(step.purchases[sends_ship ? 1 : 0]);
    if (step.planet && !is_on_new_colony(step, in)) {
        action.subjects = {{&planets, *step.planet}};
    } else if (step.planet && category_of(step.purchases.front().item) != Category::Research) {
        // A new colony has none of the present planet's factories.
        action.changes.insert(action.changes.end(),
                              {Change(common::buildings), Change(planet_input::lifeform_buildings)});
    }
    return action;
}

/// The item that leads each step, at one level.
std::vector<OwnLevel> own_levels_of(const StepGroup& group, std::span<const Investment> steps, Amount level) {
    std::vector<OwnLevel> levels;
    for (const std::size_t index : group) {
        const Investment& step = steps[index];
        const ItemId item = step.purchases.front().item;
        const bool is_planets = category_of(item) != Category::Research && !founds_colony(step);
        levels.push_back({item, is_unit(item) ? 0 : level, is_planets ? step.planet : std::nullopt});
    }
    return levels;
}

std::vector<Investment> steps_of(const StepGroup& group, std::span<const Investment> steps) {
    std::vector<Investment> chosen;
    for (const std::size_t index : group) {
        chosen.push_back(steps[index]);
    }
    return chosen;
}

/// Those of the steps that start by then. Of a colony that is not there yet, only the research can be done.
std::vector<Investment> starting_by(Seconds latest, const StepGroup& group, std::span<const Investment> steps,
                                    std::span<const StepTimes> schedule, const Inputs& in) {
    std::vector<Investment> starting;
    for (const std::size_t index : group) {
        const Investment& step = steps[index];
        if (index >= schedule.size() || schedule[index].start > latest) {
            continue;
        }
        if (!is_on_new_colony(step, in)) {
            starting.push_back(step);
        } else if (Investment research = research_for_founding(step, in[common::ruleset]);
                   founds_colony(step) && !research.purchases.empty()) {
            starting.push_back(std::move(research));
        }
    }
    return starting;
}

/// Leaves out what would make no sense, such as ticking off a level on a colony that is not there yet.
std::vector<Action> row_menu(const StepGroup& group, const std::vector<Investment>& steps,
                             const OwnLevelWriter& own_levels, const Inputs& in) {
    const Investment& first = steps[group.front()];
    const Purchase& purchase = first.purchases.front();
    const bool is_ahead = is_on_new_colony(first, in);
    std::vector<Action> menu;
    const auto offer_to_list = [&](Text label, const InputOf<std::vector<Inputs>>& list, Amount level) {
        if (!first.pinned && in[list].size() + group.size() <= plan_input::max_own_levels) {
            menu.push_back(own_levels.add_to(list, label, own_levels_of(group, steps, level)));
        }
    };
    menu.push_back(open_cost_of(first, in));
    if (!is_ahead || founds_colony(first)) {
        menu.push_back(tick_off("ogame.next.row.tick"_t, steps_of(group, steps), in));
        if (!is_ahead && !is_unit(purchase.item)) {
            offer_to_list("ogame.next.row.pin"_t, plan_input::pinned, purchase.to);
        }
        offer_to_list("ogame.next.row.leave_out"_t, plan_input::left_out, purchase.from);
    }
    if (founds_colony(first)) {
        menu.push_back(mark_founded(first, in));
    }
    return menu;
}

/// The queues that end within the day come first, as the steps may raise their levels further.
std::optional<Action> tick_off_day(std::span<const Investment> steps, const Empire& empire,
                                   const Inputs& in) {
    std::vector<Change> changes;
    std::size_t count = steps.size();
    for (const BusyQueue& busy : empire.queues) {
        if (busy.left <= 24h) {
            std::ranges::move(finish_queue(busy), std::back_inserter(changes));
            count += busy.purchases.empty() ? 0 : 1;
        }
    }
    if (count <= 1) {
        return std::nullopt;
    }
    Action action = tick_off({"ogame.next.tick_day"_t, {count}}, steps, in);
    action.changes.insert(action.changes.begin(), changes.begin(), changes.end());
    return action;
}

/// Buttons for all steps that start now, and for all that start within a day.
std::vector<Action> daily_actions(std::span<const Investment> steps, std::span<const StepTimes> schedule,
                                  const Empire& empire, const Clock& clock, const Inputs& in) {
    StepGroup all(steps.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<Action> actions;
    if (const std::vector<Investment> now = starting_by(0s, all, steps, schedule, in); !now.empty()) {
        actions.push_back(mark_started({"ogame.next.started_now"_t, {now.size()}}, now, empire, clock, in));
    }
    if (std::optional<Action> day = tick_off_day(starting_by(24h, all, steps, schedule, in), empire, in)) {
        actions.push_back(std::move(*day));
    }
    return actions;
}

Row group_row(const StepGroup& group, const std::vector<Investment>& steps,
              std::span<const StepTimes> schedule, const Clock& clock, const Inputs& in) {
    const Investment& first = steps[group.front()];
    const std::span<const Purchase> purchases = first.purchases;
    const Ruleset ruleset = in[common::ruleset];
    Investment all;
    for (const std::size_t index : group) {
        all.cost += steps[index].cost;
        all.hourly_gain += steps[index].hourly_gain;
    }
    const bool dated = group.front() < schedule.size();
    const bool alone = group.size() == 1;
    return {.cells = {Quantity(describe(purchases.front(), ruleset))
                          .with_tone(first.pinned ? Tone::Strong : Tone::Plain),
                      alone ? place_of(first, in) : Message("ogame.next.on_planets"_t, {group.size()}),
                      all.hourly_gain > 0 ? as_duration(rounded_seconds(all.payback_hours())) : Quantity(),
                      dated ? moment_after(schedule[group.front()].start, clock) : Quantity(),
                      std::round(all.cost), std::round(all.hourly_gain),
                      alone ? describe(purchases.subspan(1), ruleset).with_tone(Tone::Muted) : Quantity()},
            .highlighted = group.front() == 0};
}

} // namespace

Quantity place_of(const Investment& step, const Inputs& in) {
    return step.planet ? planet_name(in, *step.planet) : Quantity("ogame.in.research"_t);
}

double rounded_seconds(double hours) {
    return hours < hours_per_day ? std::round(hours * seconds_per_hour)
                                 : std::round(hours) * seconds_per_hour;
}

Table plan_table(const InvestmentPlan& plan, std::span<const StepTimes> schedule, const Empire& empire,
                 const Clock& clock, const Inputs& in) {
    Table table{.title = "ogame.next.table"_t,
                .columns = {"ogame.column.build"_t, "ogame.next.out.where"_t, "ogame.column.payback"_t,
                            "ogame.column.start"_t, "ogame.column.worth"_t, "ogame.column.gain"_t,
                            "ogame.column.with"_t},
                .actions = daily_actions(plan.investments, schedule, empire, clock, in),
                .leads = true};
    const OwnLevelWriter own_levels(in);
    std::vector<StepGroup> groups = group_steps(plan.investments, in);
    if (in[plan_input::by_start]) {
        std::ranges::stable_sort(groups, {}, [schedule](const StepGroup& group) {
            return group.front() < schedule.size() ? schedule[group.front()].start : saturated_duration;
        });
    }
    for (const StepGroup& group : groups) {
        table.rows.push_back(group_row(group, plan.investments, schedule, clock, in));
        std::vector<Action>& menu = table.rows.back().menu =
            row_menu(group, plan.investments, own_levels, in);
        if (const auto now = starting_by(0s, group, plan.investments, schedule, in);
            now.size() == group.size()) {
            menu.push_back(mark_started("ogame.next.row.started"_t, now, empire, clock, in));
        }
    }
    return table;
}

Table bill_table(const InvestmentPlan& plan, const Player& player, const Inputs& in) {
    std::vector<Resources> bills; // The research comes first, and then each planet
    for (const Investment& step : plan.investments) {
        const std::size_t index = step.planet ? *step.planet + 1 : 0;
        bills.resize(std::max(bills.size(), index + 1));
        bills[index] += step.price;
    }
    const Amount hold = cargo_of(id::large_cargo, player.universe, player.account);
    Table table{.title = "ogame.next.bill"_t,
                .columns = resource_columns("ogame.next.out.where"_t, {"ogame.item.203"_t})};
    for (std::size_t index = 0; index < bills.size(); ++index) {
        if (const Amount load = total(bills[index]); load > 0) {
            table.rows.push_back(
                resource_row(index == 0 ? Quantity("ogame.in.research"_t) : planet_name(in, index - 1),
                             bills[index], {divide_up(load, hold)}));
        }
    }
    return table;
}

} // namespace vzorce::ogame
