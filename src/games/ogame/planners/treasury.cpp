#include "games/ogame/planners/treasury.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace vzorce::ogame {

double Treasury::pay(const Resources& listed_price) {
    const Amounts price = pooled(listed_price);
    produced_ = {};
    for (;;) {
        const double paid = now_ + time_to_save(price);
        const auto next = std::ranges::min_element(raises_, {}, &Raise::time);
        if (next == raises_.end() || next->time >= paid) {
            advance_to(paid);
            stock_ = each_resource([&](Resource resource) { return stock_[resource] - price[resource]; });
            return paid;
        }
        advance_to(next->time);
        hourly_ =
            each_resource([&](Resource resource) { return hourly_[resource] + next->hourly[resource]; });
        raises_.erase(next);
    }
}

double Treasury::time_to_save(const Amounts& price) const {
    double longest = 0;
    for (const Resource resource : all_resources) {
        const double missing = price[resource] - stock_[resource];
        if (missing > 0 && hourly_[resource] <= 0) {
            return std::numeric_limits<double>::infinity();
        }
        longest = missing > 0 ? std::max(longest, missing * seconds_per_hour / hourly_[resource]) : longest;
    }
    return std::ceil(longest);
}

void Treasury::advance_to(double time) {
    for (const Resource resource : all_resources) {
        const double produced = hourly_[resource] * (time - now_) / seconds_per_hour;
        stock_[resource] = std::max(0.0, stock_[resource] + produced);
        produced_[resource] += produced;
    }
    now_ = time;
}

double Stores::pay(Resource resource, double price, double largest_part, double produced, double capacity) {
    double& inside = inside_[resource];
    double& outside = outside_[resource];
    inside = std::clamp(inside + produced, 0.0,
                        std::max(inside, capacity + price - std::min(price, largest_part)));
    const double rest = price - inside;
    const double missing = rest - outside;
    inside = std::max(0.0, -rest);
    outside = std::clamp(-missing, 0.0, outside);
    return missing;
}

} // namespace vzorce::ogame
