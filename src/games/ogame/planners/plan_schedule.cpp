#include "games/ogame/planners/plan_schedule.h"

#include "games/ogame/rules/economy/build_time.h"
#include "games/ogame/rules/economy/storage.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

namespace vzorce::ogame {
namespace {

using Amounts = PerResource<double>;

/// The empire's resources over time, as if they all lay in one place.
class Treasury {
public:
    Treasury(const PlanBudget& budget, const Amounts& hourly)
        : trade_(budget.trade), stock_(pooled(budget.stock)), stored_(stock_), hourly_(pooled(hourly)) {}

    /// Returns when the price is paid, in seconds. That is infinite if it never is.
    double pay(const Resources& listed_price) {
        const Amounts price = pooled(listed_price);
        for (;;) {
            const double paid = now_ + time_to_save(price);
            const auto next = std::ranges::min_element(raises_, {}, &Raise::time);
            if (next == raises_.end() || next->time >= paid) {
                advance_to(paid);
                take(price);
                return paid;
            }
            advance_to(next->time);
            hourly_ =
                each_resource([&](Resource resource) { return hourly_[resource] + next->hourly[resource]; });
            raises_.erase(next);
        }
    }

    void raise_income_at(double time, const Amounts& hourly) { raises_.push_back({time, pooled(hourly)}); }

    void set_capacity(const Amounts& capacity) { capacity_ = pooled(capacity); }

    /// What the last payment would have lacked if production stopped at full stores. It leaves out what an
    /// hour makes up for.
    [[nodiscard]] double lost_to_full_stores(Resource resource) const {
        return lacking_[resource] > std::max(1.0, hourly_[resource]) ? lacking_[resource] : 0;
    }

private:
    struct Raise {
        double time;
        Amounts hourly;
    };

    /// For a player who trades, all counts as metal.
    template <typename T>
    [[nodiscard]] Amounts pooled(const PerResource<T>& amounts) const {
        if (trade_) {
            return {.metal = trade_->worth(amounts)};
        }
        return each_resource([&](Resource resource) { return static_cast<double>(amounts[resource]); });
    }

    [[nodiscard]] double time_to_save(const Amounts& price) const {
        double longest = 0;
        for (const Resource resource : all_resources) {
            const double missing = price[resource] - stock_[resource];
            if (missing > 0 && hourly_[resource] <= 0) {
                return std::numeric_limits<double>::infinity();
            }
            longest =
                missing > 0 ? std::max(longest, missing * seconds_per_hour / hourly_[resource]) : longest;
        }
        return std::ceil(longest);
    }

    void advance_to(double time) {
        for (const Resource resource : all_resources) {
            const double produced = hourly_[resource] * (time - now_) / seconds_per_hour;
            stock_[resource] = std::max(0.0, stock_[resource] + produced);
            stored_[resource] = std::clamp(stored_[resource] + produced, 0.0,
                                           std::max(stored_[resource], capacity_[resource]));
        }
        now_ = time;
    }

    void take(const Amounts& price) {
        for (const Resource resource : all_resources) {
            lacking_[resource] = price[resource] - stored_[resource];
            stock_[resource] -= price[resource];
            stored_[resource] = std::max(0.0, -lacking_[resource]);
        }
    }

    std::optional<TradeRate> trade_;
    Amounts stock_;
    Amounts stored_; ///< The part of the stock that the stores would have had room for
    Amounts capacity_{};
    Amounts lacking_{};
    Amounts hourly_;
    double now_ = 0;
    std::vector<Raise> raises_;
};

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
    StepTimes build(const Investment& step, Seconds paid) {
        const std::size_t planet = step.planet.value_or(laboratory_);
        if (planet == empire_.planets.size()) {
            // A player gives a new colony factories before its mines, so it is timed with a middling
            // planet's.
            empire_.planets.push_back(middling_planet());
        }
        free_from_.resize(empire_.planets.size());
        StepTimes times{saturated_duration, paid, paid};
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

} // namespace

std::vector<StepTimes> schedule_plan(const InvestmentPlan& plan, Empire empire, const PlanBudget& budget) {
    Treasury treasury(budget, plan.income_before);
    for (const IncomeRaise& raise : plan.queued_raises) {
        treasury.raise_income_at(static_cast<double>(raise.at.count()), raise.hourly);
    }
    const std::size_t planets = empire.planets.size();
    Queues queues(std::move(empire));
    treasury.set_capacity(queues.capacity());
    bool stores_suffice = true;
    std::vector<StepTimes> schedule;
    for (const Investment& step : plan.investments) {
        const double paid = treasury.pay(step.price);
        if (!fits(paid)) {
            break;
        }
        StepTimes times = queues.build(step, Seconds(static_cast<Amount>(paid)));
        if (!fits(times.done)) {
            break;
        }
        for (const Resource resource : all_resources) {
            if (const double lost = treasury.lost_to_full_stores(resource);
                lost > 0 && std::exchange(stores_suffice, false)) {
                times.store_needed = queues.larger_store(resource, lost, planets);
            }
        }
        if (std::ranges::any_of(step.purchases, is_store)) {
            treasury.set_capacity(queues.capacity());
        }
        treasury.raise_income_at(static_cast<double>(times.done.count()), step.income_gain);
        schedule.push_back(times);
    }
    return schedule;
}

} // namespace vzorce::ogame
