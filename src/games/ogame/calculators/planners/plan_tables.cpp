#include "games/ogame/calculators/planners/plan_tables.h"

#include "core/base/unicode_text.h"
#include "games/ogame/account/read_planet.h"
#include "games/ogame/calculators/planners/plan_inputs.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calendar.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/rules/economy/production.h"
#include "games/ogame/rules/fleet/ships.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace vzorce::ogame {
namespace {

using planet_input::planets;

/// The steps that share a row, as indices into the plan.
using StepGroup = std::vector<std::size_t>;

bool is_on_new_colony(const Investment& step, const Inputs& in) {
    return step.planet && *step.planet >= in[planets].size();
}

bool founds_colony(const Investment& step) {
    return std::ranges::count(step.purchases, id::colony_ship, &Purchase::item) > 0;
}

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
    if (!is_on_new_colony(step, in)) {
        action.subject = step.planet ? std::optional(RecordIndex{&planets, *step.planet}) : std::nullopt;
    } else if (category_of(step.purchases.front().item) != Category::Research) {
        // A new colony has none of the present planet's factories.
        action.changes.insert(action.changes.end(),
                              {Change(common::buildings), Change(planet_input::lifeform_buildings)});
    }
    return action;
}

/// Makes the records of `pinned` and `left_out`, which must find their planet wherever it moves in the list.
class OwnLevelWriter {
public:
    explicit OwnLevelWriter(const Inputs& in) : in_(&in) {
        for (const Inputs& planet : in[planets]) {
            places_.push_back(planet.find(planet_input::coordinates));
            names_.push_back(fold(planet[planet_input::name]));
        }
    }

    /// Adds a record for each step. A planet that nothing tells from the others gets a name, such as #2.
    [[nodiscard]] Action add_to(const InputOf<std::vector<Inputs>>& list, Text label, const StepGroup& group,
                                const std::vector<Investment>& steps, Amount level) const {
        Action action{.label = label, .intent = Intent::Update};
        std::vector<Inputs> records = (*in_)[list];
        for (const std::size_t index : group) {
            const Investment& step = steps[index];
            const ItemId item = step.purchases.front().item;
            Inputs record(plan_input::own_level_form());
            record.set(plan_input::item, item);
            record.set(plan_input::level, is_unit(item) ? 0 : level);
            if (step.planet && category_of(item) != Category::Research && !founds_colony(step)) {
                std::string reference = unique_reference(*step.planet);
                if (reference.empty()) {
                    reference = new_name(*step.planet, records);
                    action.changes.push_back(
                        Change(planet_input::name, reference).in({&planets, *step.planet}));
                }
                record.set(plan_input::planet, std::move(reference));
            }
            records.push_back(std::move(record));
        }
        action.changes.emplace_back(list, std::move(records));
        return action;
    }

private:
    /// Empty if the planet has neither coordinates nor a name of its own.
    [[nodiscard]] std::string unique_reference(std::size_t planet) const {
        const Inputs& record = (*in_)[planets][planet];
        if (places_[planet] && std::ranges::count(places_, places_[planet]) == 1) {
            return reference_to(record);
        }
        return std::ranges::count(names_, names_[planet]) == 1 ? record[planet_input::name] : std::string();
    }

    /// A record may still name a planet that is gone.
    [[nodiscard]] std::string new_name(std::size_t planet, const std::vector<Inputs>& records) const {
        const std::string old = (*in_)[planets][planet][planet_input::name];
        for (std::size_t number = planet + 1;; ++number) {
            std::string name = (old.empty() ? "#" : excerpt(old) + " #") + std::to_string(number);
            const auto has_it = [&name](const Inputs& each) { return each[plan_input::planet] == name; };
            if (std::ranges::count(names_, fold(name)) == 0 && std::ranges::none_of(records, has_it) &&
                std::ranges::none_of((*in_)[plan_input::pinned], has_it) &&
                std::ranges::none_of((*in_)[plan_input::left_out], has_it)) {
                return name;
            }
        }
    }

    const Inputs* in_;
    std::vector<std::optional<Place>> places_;
    std::vector<std::string> names_; ///< Folded
};

/// Leaves out what would make no sense, such as ticking off a level on a colony that is not there yet.
std::vector<Action> row_menu(const StepGroup& group, const std::vector<Investment>& steps,
                             const OwnLevelWriter& own_levels, const Inputs& in) {
    const Investment& first = steps[group.front()];
    const Purchase& purchase = first.purchases.front();
    const bool is_ahead = is_on_new_colony(first, in);
    std::vector<Action> menu;
    const auto offer_to_list = [&](Text label, const InputOf<std::vector<Inputs>>& list, Amount level) {
        if (!first.pinned && in[list].size() + group.size() <= plan_input::max_own_levels) {
            menu.push_back(own_levels.add_to(list, label, group, steps, level));
        }
    };
    menu.push_back(open_cost_of(first, in));
    if (!is_ahead || founds_colony(first)) {
        menu.push_back(tick_off("ogame.next.row.tick"_t, group, steps, in));
        if (!is_ahead && !is_unit(purchase.item)) {
            offer_to_list("ogame.next.row.pin"_t, plan_input::pinned, purchase.to);
        }
        offer_to_list("ogame.next.row.leave_out"_t, plan_input::left_out, purchase.from);
    }
    return menu;
}

/// Buttons for all steps that start now, and for all that start within a day.
std::vector<Action> daily_ticks(std::span<const Investment> steps, std::span<const StepTimes> schedule,
                                const Inputs& in) {
    std::vector<Action> actions;
    std::size_t fewer = 1;
    for (const auto& [label, latest] :
         {std::pair("ogame.next.tick_now"_t, 0h), {"ogame.next.tick_day"_t, 24h}}) {
        StepGroup chosen;
        for (std::size_t index = 0; index < schedule.size(); ++index) {
            if (schedule[index].start <= latest && !is_on_new_colony(steps[index], in)) {
                chosen.push_back(index);
            }
        }
        if (chosen.size() > fewer) {
            fewer = chosen.size();
            actions.push_back(tick_off({label, {chosen.size()}}, chosen, steps, in));
        }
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

Action tick_off(Message label, std::span<const std::size_t> chosen, std::span<const Investment> steps,
                const Inputs& in) {
    const std::vector<Inputs>& records = in[planets];
    Action action{.label = std::move(label), .intent = Intent::Update};
    std::map<std::size_t, Counts> units_added;
    std::map<std::size_t, Resources> bills;
    Amount ships_sent = 0;
    for (const std::size_t index : chosen) {
        const Investment& step = steps[index];
        const RecordIndex planet{&planets, std::min(step.planet.value_or(0), records.size())};
        std::vector<Purchase> purchases = step.purchases;
        if (planet.index == records.size()) {
            action.changes.push_back(
                Change(planet_input::position, in[plan_input::colony_position]).in(planet));
            action.changes.push_back(
                Change(planet_input::max_temperature, in[plan_input::colony_temperature]).in(planet));
        } else {
            // The plan's numbers include the units of earlier steps, which need not be built yet.
            for (Purchase& purchase : purchases) {
                if (is_unit(purchase.item)) {
                    const auto& units =
                        purchase.item == id::crawler ? planet_input::crawlers : planet_input::satellites;
                    units_added[planet.index].add(purchase.item, purchase.to - purchase.from);
                    purchase.to = records[planet.index][units] + units_added[planet.index][purchase.item];
                }
            }
        }
        bills[planet.index < records.size() ? planet.index : 0] += step.price;
        ships_sent += std::ranges::count(purchases, owned_colony_ship);
        std::ranges::move(changes_for(purchases, planet), std::back_inserter(action.changes));
    }
    if (ships_sent > 0) {
        // The number may also have been typed on the page.
        const Amount left = in[plan_input::colony_ships] - ships_sent;
        action.changes.push_back(
            Change(common::ships, {{id::colony_ship, ships_sent}}).spent().in({&planets, 0}));
        action.changes.push_back(left > 0 ? Change(plan_input::colony_ships, left)
                                          : Change(plan_input::colony_ships));
    }
    for (const auto& [payer, bill] : bills) {
        for (const Resource resource : all_resources) {
            action.changes.push_back(
                Change(budget_input::stock[resource], bill[resource]).spent().in({&planets, payer}));
        }
    }
    return action;
}

Table plan_table(const InvestmentPlan& plan, std::span<const StepTimes> schedule, const Clock& clock,
                 const Inputs& in) {
    Table table{.title = "ogame.next.table"_t,
                .columns = {"ogame.column.build"_t, "ogame.next.out.where"_t, "ogame.column.payback"_t,
                            "ogame.column.start"_t, "ogame.column.worth"_t, "ogame.column.gain"_t,
                            "ogame.column.with"_t},
                .actions = daily_ticks(plan.investments, schedule, in),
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
        table.rows.back().menu = row_menu(group, plan.investments, own_levels, in);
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
