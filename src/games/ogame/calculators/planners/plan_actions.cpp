#include "games/ogame/calculators/planners/plan_actions.h"

#include "core/base/unicode_text.h"
#include "games/ogame/account/queue_inputs.h"
#include "games/ogame/account/read_planet.h"
#include "games/ogame/calculators/planners/plan_inputs.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/planet_reader.h"

#include <algorithm>
#include <map>

namespace vzorce::ogame {
namespace {

using planet_input::planets;

/// Collects the changes of several steps, which add up where they meet on a planet.
class StepChanges {
public:
    explicit StepChanges(const Inputs& in) : in_(&in) {}

    [[nodiscard]] RecordIndex planet_of(const Investment& step) const {
        return {&planets, std::min(step.planet.value_or(0), (*in_)[planets].size())};
    }

    void add(Change change) { changes_.push_back(std::move(change)); }

    void pay_for(const Investment& step) {
        bills_[is_on_new_colony(step, *in_) ? 0 : planet_of(step).index] += step.price;
    }

    void build(Purchase purchase, RecordIndex planet) {
        const std::vector<Inputs>& records = (*in_)[planets];
        ships_sent_ += purchase == owned_colony_ship ? 1 : 0;
        // The plan's numbers include the units of earlier steps, which need not be built yet.
        if (is_unit(purchase.item) && planet.index < records.size()) {
            const auto& units =
                purchase.item == id::crawler ? planet_input::crawlers : planet_input::satellites;
            Counts& added = units_added_[planet.index];
            added.add(purchase.item, purchase.to - purchase.from);
            purchase.to = records[planet.index][units] + added[purchase.item];
        }
        std::ranges::move(changes_for({&purchase, 1}, planet), std::back_inserter(changes_));
    }

    Action finish(Message label) {
        if (ships_sent_ > 0) {
            // The number may also have been typed on the page.
            const Amount left = (*in_)[plan_input::colony_ships] - ships_sent_;
            add(Change(common::ships, {{id::colony_ship, ships_sent_}}).spent().in({&planets, 0}));
            add(left > 0 ? Change(plan_input::colony_ships, left) : Change(plan_input::colony_ships));
        }
        for (const auto& [payer, bill] : bills_) {
            for (const Resource resource : all_resources) {
                add(Change(budget_input::stock[resource], bill[resource]).spent().in({&planets, payer}));
            }
        }
        return {.label = std::move(label), .changes = std::move(changes_), .intent = Intent::Update};
    }

private:
    const Inputs* in_;
    std::vector<Change> changes_;
    std::map<std::size_t, Counts> units_added_;
    std::map<std::size_t, Resources> bills_;
    Amount ships_sent_ = 0;
};

/// The shipyard's queue keeps no list, so its units count at once.
void enqueue(const Purchase& purchase, RecordIndex planet, Seconds left, const Clock& clock,
             StepChanges& changes) {
    using queue_input::Queue;
    const Category category = category_of(purchase.item);
    if (category == Category::Research) {
        changes.add(Change(queue_input::research_levels, {{purchase.item, purchase.to}}).merged());
        changes.add({queue_input::research.left, left});
        return;
    }
    const Queue& queue = *std::ranges::find(
        queue_input::of_planet, is_unit(purchase.item) ? Category::Ship : category, &Queue::category);
    if (queue.levels != nullptr) {
        changes.add(Change(*queue.levels, {{purchase.item, purchase.to}}).merged().in(planet));
    } else {
        changes.build(purchase, planet);
    }
    changes.add(Change(queue.left, left).in(planet));
    const bool is_dated = clock.now && clock.now->has_date && clock.now->instant > Instant();
    changes.add(
        (is_dated ? Change(queue.seen, clock.now->instant.time_since_epoch().count()) : Change(queue.seen))
            .in(planet));
}

} // namespace

bool is_on_new_colony(const Investment& step, const Inputs& in) {
    return step.planet && *step.planet >= in[planets].size();
}

Action tick_off(Message label, std::span<const Investment> steps, const Inputs& in) {
    StepChanges changes(in);
    for (const Investment& step : steps) {
        const RecordIndex planet = changes.planet_of(step);
        if (is_on_new_colony(step, in)) {
            changes.add(Change(planet_input::position, in[plan_input::colony_position]).in(planet));
            changes.add(Change(planet_input::max_temperature, in[plan_input::colony_temperature]).in(planet));
        }
        for (const Purchase& purchase : step.purchases) {
            changes.build(purchase, planet);
        }
        changes.pay_for(step);
    }
    return changes.finish(std::move(label));
}

Action mark_founded(const Investment& step, const Inputs& in) {
    return tick_off("ogame.next.founded"_t, std::array{split_founding(step, in[common::ruleset]).front()},
                    in);
}

Action mark_started(Message label, std::span<const Investment> steps, const Empire& empire,
                    const Clock& clock, const Inputs& in) {
    StepChanges changes(in);
    const std::vector<QueueTimes> times = time_if_started(steps, empire);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        for (const Purchase& purchase : steps[index].purchases) {
            const Seconds done = times[index][static_cast<std::size_t>(category_of(purchase.item))];
            const auto longest = Seconds(static_cast<Amount>(queue_input::research.left.max));
            enqueue(purchase, changes.planet_of(steps[index]), std::min(done, longest), clock, changes);
        }
        changes.pay_for(steps[index]);
    }
    return changes.finish(std::move(label));
}

OwnLevelWriter::OwnLevelWriter(const Inputs& in) : in_(&in) {
    for (const Inputs& planet : in[planets]) {
        places_.push_back(planet.find(planet_input::coordinates));
        names_.push_back(fold(planet[planet_input::name]));
    }
}

Action OwnLevelWriter::add_to(const InputOf<std::vector<Inputs>>& list, Message label,
                              std::span<const OwnLevel> levels, End end) const {
    Action action{.label = std::move(label), .intent = Intent::Update};
    std::vector<Inputs> records = (*in_)[list];
    for (const auto& [item, level, planet] : levels) {
        Inputs record(plan_input::own_level_form());
        record.set(plan_input::item, item);
        record.set(plan_input::level, level);
        if (planet) {
            std::string reference = unique_reference(*planet);
            if (reference.empty()) {
                reference = new_name(*planet, records);
                action.changes.push_back(Change(planet_input::name, reference).in({&planets, *planet}));
            }
            record.set(plan_input::planet, std::move(reference));
        }
        records.insert(end == End::Front ? records.begin() : records.end(), std::move(record));
    }
    action.changes.emplace_back(list, std::move(records));
    return action;
}

std::string OwnLevelWriter::unique_reference(std::size_t planet) const {
    const Inputs& record = (*in_)[planets][planet];
    if (places_[planet] && std::ranges::count(places_, places_[planet]) == 1) {
        return reference_to(record);
    }
    return std::ranges::count(names_, names_[planet]) == 1 ? record[planet_input::name] : std::string();
}

std::string OwnLevelWriter::new_name(std::size_t planet, const std::vector<Inputs>& records) const {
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

} // namespace vzorce::ogame
