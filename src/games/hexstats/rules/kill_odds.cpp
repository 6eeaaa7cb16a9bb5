// A crit is half again a hit, so in half hits each blow deals 2 or 3, and n blows with k crits deal 2n + k.
#include "games/hexstats/rules/kill_odds.h"

#include "core/base/math.h"
#include "games/hexstats/rules/defence.h"
#include "games/hexstats/rules/hit.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vzorce::hexstats {
namespace {

/// Up to here, plain products are quick and cannot overflow.
constexpr Amount few = 60;

double log_factorial(Amount count) {
    const auto n = static_cast<double>(count);
    if (count <= few) {
        double product = 1;
        for (Amount factor = 2; factor <= count; ++factor) {
            product *= static_cast<double>(factor);
        }
        return portable::log(product);
    }
    // Stirling's series.
    return n * portable::log(n) - n + portable::log(2 * std::numbers::pi * n) / 2 +
           (1 - (1 - 2 / (7 * n * n)) / (30 * n * n)) / (12 * n);
}

/// The chance that so many blows deal exactly so many half hits.
double chance_of_total(Amount blows, Amount half_hits, double crit_chance) {
    const Amount crits = half_hits - 2 * blows;
    const Amount plain = blows - crits;
    if (crits < 0 || plain < 0) {
        return 0;
    }
    if (blows > few) {
        return portable::exp(log_factorial(blows) - log_factorial(crits) - log_factorial(plain) +
                             static_cast<double>(crits) * portable::log(crit_chance) +
                             static_cast<double>(plain) * portable::log(1 - crit_chance));
    }
    double chance = 1;
    for (Amount crit = 1; crit <= crits; ++crit) {
        chance *= crit_chance * static_cast<double>(plain + crit) / static_cast<double>(crit);
    }
    for (Amount blow = 0; blow < plain; ++blow) {
        chance *= 1 - crit_chance;
    }
    return chance;
}

/// The chance that this blow is the first to bring the total to `needed` half hits.
double chance_to_finish(Amount blow, Amount needed, double crit_chance) {
    if (needed == 0 || blow == 0) {
        return needed == blow ? 1 : 0;
    }
    return chance_of_total(blow - 1, needed - 1, crit_chance) +
           chance_of_total(blow - 1, needed - 2, crit_chance) +
           chance_of_total(blow - 1, needed - 3, crit_chance) * crit_chance;
}

} // namespace

double KillOdds::chance_of(Amount hits) const {
    return fewest <= hits && hits <= most() ? chances[static_cast<std::size_t>(hits - fewest)] : 0;
}

double KillOdds::mean() const {
    double beyond_fewest = 0;
    for (std::size_t more = 0; more < chances.size(); ++more) {
        beyond_fewest += static_cast<double>(more) * chances[more];
    }
    return static_cast<double>(fewest) + beyond_fewest;
}

KillOdds kill_odds(double health, double opening_damage, double later_damage, double crit_chance) {
    if (!hits_to_kill(health, later_damage)) {
        return {};
    }
    const auto half_hits_after = [&](double opening) {
        return static_cast<Amount>(
            std::max(0.0, std::ceil((health * (1 - relative_error) - opening) * 2 / later_damage)));
    };
    const Amount after_plain = half_hits_after(opening_damage);
    const Amount after_crit = half_hits_after(opening_damage * crit_factor);
    if (crit_chance == 0 || crit_chance == 1) {
        return {1 + (crit_chance == 0 ? divide_up(after_plain, 2) : divide_up(after_crit, 3)), {1}};
    }
    const double mean = static_cast<double>(after_plain) / (2 + crit_chance);
    if (mean > max_exact_hits) {
        return {1 + static_cast<Amount>(std::ceil(mean)), {1}, false};
    }

    // By Hoeffding's inequality, less than 1e-17 of the chance lies further from the mean.
    const double reach = 2.5 * std::sqrt(mean) + 20;
    const Amount first = std::max(divide_up(after_crit, 3), static_cast<Amount>(mean - reach));
    const Amount last = std::min(divide_up(after_plain, 2), static_cast<Amount>(mean + reach));
    KillOdds odds{.fewest = 1 + first};
    for (Amount blow = first; blow <= last; ++blow) {
        odds.chances.push_back(crit_chance * chance_to_finish(blow, after_crit, crit_chance) +
                               (1 - crit_chance) * chance_to_finish(blow, after_plain, crit_chance));
    }
    return odds;
}

} // namespace vzorce::hexstats
