// The resources that pay for an investment plan.
#pragma once

#include "games/ogame/planners/investment_plan.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

using Amounts = PerResource<double>;

struct PlanBudget {
    Resources stock{};              ///< Of the whole empire
    std::optional<TradeRate> trade; ///< Set if the player trades a surplus for what is missing
};

/// The empire's resources over time, as if they all lay in one place.
class Treasury {
public:
    Treasury(const PlanBudget& budget, const Amounts& hourly)
        : trade_(budget.trade), stock_(pooled(budget.stock)), hourly_(pooled(hourly)) {}

    /// Returns when the price is paid, in seconds. That is infinite if it never is.
    double pay(const Resources& listed_price);
    void raise_income_at(double time, const Amounts& hourly) { raises_.push_back({time, pooled(hourly)}); }

    /// While the last price was being saved up.
    [[nodiscard]] const Amounts& produced() const { return produced_; }
    [[nodiscard]] const Amounts& hourly() const { return hourly_; }

    /// For a player who trades, all counts as metal.
    template <typename T>
    [[nodiscard]] Amounts pooled(const PerResource<T>& amounts) const {
        if (trade_) {
            return {.metal = trade_->worth(amounts)};
        }
        return each_resource([&](Resource resource) { return static_cast<double>(amounts[resource]); });
    }

private:
    struct Raise {
        double time;
        Amounts hourly;
    };

    [[nodiscard]] double time_to_save(const Amounts& price) const;
    void advance_to(double time);

    std::optional<TradeRate> trade_;
    Amounts stock_;
    Amounts hourly_;
    Amounts produced_{};
    double now_ = 0;
    std::vector<Raise> raises_;
};

/// Follows what the stores of all planets together can hold. Where it cannot know, it assumes that there is
/// room.
class Stores {
public:
    /// A stock that is `inside` takes room. Any other may lie on a moon, or all on one planet.
    Stores(const Amounts& stock, bool inside) { (inside ? inside_ : outside_) = stock; }

    /// Returns how much of the price is missing because production stopped. Only the `largest_part` of a
    /// price must be there at once.
    double pay(Resource resource, double price, double largest_part, double produced, double capacity);

private:
    Amounts inside_{};
    Amounts outside_{};
};

} // namespace vzorce::ogame
