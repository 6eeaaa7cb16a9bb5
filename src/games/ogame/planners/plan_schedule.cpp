#include "games/ogame/planners/plan_schedule.h"

#include "games/ogame/data/requirements.h"
#include "games/ogame/rules/economy/build_time.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/fields.h"
#include "games/ogame/rules/economy/storage.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace vzorce::ogame {
namespace {

/// A store that is needed later than this is no concern of today's.
constexpr Seconds store_horizon = std::chrono::days(7);

/// The account has one queue for research, and each planet one for each other category.
class Queues {
public:
    explicit Queues(Empire empire)
        : empire_(std::move(empire)), laboratory_(best_laboratory(empire_.planets)) {
        for (std::size_t index = 0; index < empire_.planets.size(); ++index) {
            if (index != laboratory_) {
                empire_.player.other_labs.push_back(empire_.planets[index].buildings[id::research_lab]);
            }
        }
        free_from_.resize(empire_.planets.size());
        for (const BusyQueue& queue : empire_.queues) {
            const std::size_t site = queue.planet.value_or(laboratory_);
            free_from_[site][static_cast<std::size_t>(queue.category)] = queue.left;
            for (const Purchase& purchase : queue.purchases) {
                apply_purchase(purchase, empire_.planets[site], empire_.player.account.research);
            }
        }
    }

    /// Builds the step's purchases one after another.
    StepTimes build(const Investment& step, Seconds paid, Seconds earliest) {
        const std::size_t planet = step.planet.value_or(laboratory_);
        if (planet == empire_.planets.size()) {
            // A player gives a new colony factories before its mines, so it is timed with a middling
            // planet's.
            empire_.planets.push_back(middling_planet());
        }
        free_from_.resize(empire_.planets.size());
        StepTimes times{saturated_duration, std::max(paid, earliest), paid};
        std::vector<Purchase> in_order = step.purchases;
        if (step.pinned) { // It waits for what it requires
            std::ranges::rotate(in_order, in_order.begin() + 1);
        }
        for (const Purchase& purchase : in_order) {
            const Category category = category_of(purchase.item);
            const bool at_home = category == Category::Research || is_unit_that_flies(purchase.item);
            const std::size_t site = at_home ? laboratory_ : planet;
            Planet& builder = empire_.planets[site];
            Seconds& free_from = free_from_[site][static_cast<std::size_t>(category)];
            const Seconds start = std::max(times.done, free_from);
            free_from = saturating_add(start, build_time_of(purchase, builder.buildings, empire_.player));
            times.start = std::min(times.start, start);
            times.done = times.queues[static_cast<std::size_t>(category)] = free_from;
            apply_purchase(purchase, builder, empire_.player.account.research);
        }
        return times;
    }

    [[nodiscard]] Amounts capacity() const {
        return each_resource([&](Resource resource) {
            double sum = 0;
            for (const Planet& planet : empire_.planets) {
                sum += capacity_at(resource, planet.buildings[storage_of[resource]]);
            }
            return sum;
        });
    }

    /// The smallest store of the first `planets`, at the level that holds `more` than now.
    [[nodiscard]] OwnLevel larger_store(Resource resource, double more, std::size_t planets) const {
        const auto level_on = [resource](const Planet& planet) {
            return planet.buildings[storage_of[resource]];
        };
        const auto owned = std::span(empire_.planets).first(planets);
        const auto smallest = std::ranges::min_element(owned, {}, level_on);
        const double wanted = std::min<double>(capacity_at(resource, level_on(*smallest)) + more, max_amount);
        Amount level = level_on(*smallest) + 1;
        while (level < max_level && capacity_at(resource, level) < wanted) {
            ++level;
        }
        return {storage_of[resource], std::min(level, max_level),
                static_cast<std::size_t>(smallest - owned.begin())};
    }

private:
    [[nodiscard]] double capacity_at(Resource resource, Amount level) const {
        return static_cast<double>(storage_capacity(resource, level, empire_.player));
    }

    static bool is_unit_that_flies(ItemId item) {
        return is_unit(item) && item != id::solar_satellite && item != id::crawler;
    }

    [[nodiscard]] Planet middling_planet() const {
        std::vector<std::tuple<Amount, Amount, std::size_t>> speeds;
        speeds.reserve(empire_.planets.size());
        for (const Planet& planet : empire_.planets) {
            speeds.emplace_back(planet.buildings[id::nanite_factory], planet.buildings[id::robotics_factory],
                                speeds.size());
        }
        std::ranges::sort(speeds);
        return empire_.planets[std::get<2>(speeds[(speeds.size() - 1) / 2])];
    }

    Empire empire_;
    std::size_t laboratory_; ///< The planet that does the research, and builds the ships that fly
    std::vector<QueueTimes> free_from_;
};

bool is_store(const Purchase& purchase) {
    return std::ranges::any_of(all_resources,
                               [&](Resource resource) { return storage_of[resource] == purchase.item; });
}

/// The game takes the price level by level, and unit by unit.
Resources largest_payment(const Investment& step, Ruleset ruleset) {
    Resources largest;
    for (const Purchase& purchase : step.purchases) {
        const Resources price = list_price({purchase.item, purchase.to - 1, purchase.to}, ruleset);
        largest =
            each_resource([&](Resource resource) { return std::max(largest[resource], price[resource]); });
    }
    return largest;
}

BusyQueue research_queue_of(const Empire& empire) {
    const auto found = std::ranges::find(empire.queues, Category::Research, &BusyQueue::category);
    return found != empire.queues.end() ? *found : BusyQueue{Category::Research, std::nullopt, 0s};
}

class Scheduler {
public:
    Scheduler(const InvestmentPlan& plan, Empire empire, const PlanBudget& budget)
        : planets_(empire.planets.size()),
          ruleset_(empire.player.universe.ruleset),
          colony_position_(plan.colony_position),
          research_(research_queue_of(empire)),
          treasury_(budget, plan.income_before),
          queues_(std::move(empire)),
          stores_(treasury_.pooled(budget.stock), planets_ == 1),
          capacity_(treasury_.pooled(queues_.capacity())) {
        for (const IncomeRaise& raise : plan.queued_raises) {
            treasury_.raise_income_at(static_cast<double>(raise.at.count()), raise.hourly);
        }
    }

    /// Empty if it is never finished. A colony is founded before its mines are saved for.
    std::optional<StepTimes> add(const Investment& step) {
        if (!founds_colony(step)) {
            return add_part(step, 0s);
        }
        const auto [founding, building] = split_founding(step, ruleset_);
        const std::optional<StepTimes> founded =
            add_part(founding, needs_queued_research(step) ? research_.left : 0s);
        std::optional<StepTimes> times = founded ? add_part(building, founded->done) : std::nullopt;
        if (times) {
            times->start = founded->start;
            times->store_needed = founded->store_needed ? founded->store_needed : times->store_needed;
        }
        return times;
    }

private:
    [[nodiscard]] bool needs_queued_research(const Investment& colony) const {
        Counts needed;
        if (ruleset_ != Ruleset::Classic) {
            needed.set(id::astrophysics,
                       std::max(astrophysics_for(static_cast<Amount>(colony.planet.value_or(0)) + 1),
                                astrophysics_for_position(colony_position_)));
        }
        if (std::ranges::count(colony.purchases, owned_colony_ship) == 0) {
            for (const Requirement& requirement : requirements_of(id::colony_ship)) {
                needed.set(requirement.required_item, requirement.level);
            }
        }
        return std::ranges::any_of(research_.purchases, [&needed](const Purchase& queued) {
            return queued.from < needed[queued.item];
        });
    }

    std::optional<StepTimes> add_part(const Investment& step, Seconds earliest) {
        const double paid = treasury_.pay(step.price);
        if (!fits(paid)) {
            return std::nullopt;
        }
        StepTimes times = queues_.build(step, Seconds(static_cast<Amount>(paid)), earliest);
        if (!fits(times.done)) {
            return std::nullopt;
        }
        treasury_.raise_income_at(static_cast<double>(times.done.count()), step.income_gain);
        if (stores_suffice_ && times.paid <= store_horizon) {
            times.store_needed = check_stores(step);
            stores_suffice_ = !times.store_needed;
        }
        return times;
    }

    std::optional<OwnLevel> check_stores(const Investment& step) {
        // A store's lower levels make room for the price of the higher ones.
        if (std::ranges::any_of(step.purchases, is_store)) {
            capacity_ = treasury_.pooled(queues_.capacity());
        }
        const Amounts price = treasury_.pooled(step.price);
        const Amounts largest = treasury_.pooled(largest_payment(step, ruleset_));
        for (const Resource resource : all_resources) {
            const double missing = stores_.pay(resource, price[resource], largest[resource],
                                               treasury_.produced()[resource], capacity_[resource]);
            // What an hour makes up for is not worth a warning.
            if (missing > std::max(1.0, treasury_.hourly()[resource])) {
                return queues_.larger_store(resource, missing, planets_);
            }
        }
        return std::nullopt;
    }

    std::size_t planets_; ///< Without the plan's colonies
    Ruleset ruleset_;
    int colony_position_;
    BusyQueue research_; ///< What is under way at the start
    Treasury treasury_;
    Queues queues_;
    Stores stores_;
    Amounts capacity_;
    bool stores_suffice_ = true;
};

} // namespace

std::vector<StepTimes> schedule_plan(const InvestmentPlan& plan, Empire empire, const PlanBudget& budget) {
    Scheduler scheduler(plan, std::move(empire), budget);
    std::vector<StepTimes> schedule;
    for (const Investment& step : plan.investments) {
        const std::optional<StepTimes> times = scheduler.add(step);
        if (!times) {
            break;
        }
        schedule.push_back(*times);
    }
    return schedule;
}

std::vector<QueueTimes> time_if_started(std::span<const Investment> steps, Empire empire) {
    Queues queues(std::move(empire));
    std::vector<QueueTimes> times;
    for (const Investment& step : steps) {
        // The shipyard does not wait for the mine that its satellites are for.
        Investment levels{.planet = step.planet, .pinned = step.pinned};
        Investment units{.planet = step.planet};
        for (const Purchase& purchase : step.purchases) {
            (is_unit(purchase.item) ? units : levels).purchases.push_back(purchase);
        }
        times.push_back(queues.build(levels, 0s, 0s).queues);
        times.back()[static_cast<std::size_t>(Category::Ship)] = queues.build(units, 0s, 0s).done;
    }
    return times;
}

} // namespace vzorce::ogame
