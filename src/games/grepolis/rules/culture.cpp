#include "games/grepolis/rules/culture.h"

#include "games/grepolis/rules/bisection.h"

#include <algorithm>
#include <numeric>

namespace vzorce::grepolis {

Amount culture_level(Amount points) {
    // The larger root of 1.5 × (level − 1) × (level − 2) = points.
    return (3 + floor_sqrt(1 + Rational(8 * points, 3))) / 2;
}

Amount culture_points_for(Amount level, Steps steps) {
    return steps.record("grepolis.step.culture_points"_t, 3 * (level - 1) * (level - 2) / 2, level);
}

CulturePlan plan_culture(Amount points, const ByCelebration<Amount>& cities, const Rational& world_speed,
                         bool strong_wine) {
    CulturePlan plan;
    std::ranges::transform(celebrations, plan.durations.begin(), [&](const Celebration& celebration) {
        const Rational wine = percent(strong_wine && celebration.quicker_with_wine ? 85 : 100);
        return Seconds(round(celebration.duration.count() * wine / world_speed));
    });
    const auto held_by = [&](Amount second) {
        ByCelebration<Amount> held{};
        std::ranges::transform(cities, plan.durations, held.begin(), [&](Amount count, Seconds duration) {
            return count * (second / duration.count());
        });
        return held;
    };
    const auto sum_of = [](const ByCelebration<Amount>& held) {
        return std::reduce(held.begin(), held.end());
    };

    const Amount latest = points * std::ranges::max(plan.durations).count();
    const Amount end =
        first_where(0, latest, [&](Amount second) { return sum_of(held_by(second)) >= points; });
    plan.time = Seconds(end);
    plan.held = held_by(end - 1);
    const ByCelebration<Amount> possible = held_by(end);
    for (std::size_t kind = 0; kind < celebrations.size(); ++kind) {
        plan.held[kind] = std::min(possible[kind], plan.held[kind] + points - sum_of(plan.held));
    }
    return plan;
}

} // namespace vzorce::grepolis
