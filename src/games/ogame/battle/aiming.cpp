#include "games/ogame/battle/aiming.h"

#include <algorithm>

namespace vzorce::ogame::battle {

// A shot at one of n units with rapid fire r against them is its shooter's last with chance 1/r. So the last
// shots fall on the groups in proportion to n/r. In continuous time, all shooters finish after a
// gamma-distributed duration, during which the other shots at each group are an independent Poisson process
// with rate n - n/r.
void aim(std::int64_t shooters, std::span<const Matchup> matchups, std::span<const std::int32_t> targets,
         std::span<std::int64_t> shots, Random& random) {
    const auto weight_of = [&](std::size_t group) {
        return targets[group] / static_cast<double>(matchups[group].rapid_fire);
    };
    double all_weight = 0;
    std::size_t largest = 0;
    bool rapid_fire = false;
    for (std::size_t group = 0; group < targets.size(); ++group) {
        if (targets[group] > 0) {
            all_weight += weight_of(group);
            rapid_fire |= matchups[group].rapid_fire > 1;
            largest = targets[group] > targets[largest] ? group : largest;
        }
    }
    const double duration = rapid_fire ? draw_gamma(random, static_cast<double>(shooters)) / all_weight : 0;

    // The largest group gets the last shots that are left, which saves the slowest draw.
    std::ranges::fill(shots, 0);
    for (std::size_t group = 0; group < targets.size(); ++group) {
        if (targets[group] == 0) {
            continue;
        }
        const double weight = weight_of(group);
        if (group != largest) {
            shots[group] = draw_binomial(random, shooters, weight / all_weight);
            shooters -= shots[group];
            all_weight -= weight;
        }
        if (matchups[group].rapid_fire > 1) {
            shots[group] += draw_poisson(random, duration * (targets[group] - weight));
        }
    }
    shots[largest] += shooters;
}

} // namespace vzorce::ogame::battle
