// A crit deals 1.5 hits. Counted in half hits, each hit deals 2 or 3, so n hits with k crits deal 2n + k.
#include "games/hexstats/rules/kill_odds.h"

#include "core/base/math.h"
#include "games/hexstats/rules/defence.h"
#include "games/hexstats/rules/hit.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vzorce::hexstats {
namespace {

/// Up to this count, direct products are quick and cannot overflow.
constexpr Amount max_direct_count = 60;

double log_factorial(Amount count) {
    const auto n = static_cast<double>(count);
    if (count <= max_direct_count) {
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

/// Returns the chance that `hit_count` hits deal exactly `half_hits`.
double chance_of_total(Amount hit_count, Amount half_hits, double crit_chance) {
    const Amount crits = half_hits - 2 * hit_count;
    const Amount plain = hit_count - crits;
    if (crits < 0 || plain < 0) {
        return 0;
    }
    if (hit_count > max_direct_count) {
        return portable::exp(log_factorial(hit_count) - log_factorial(crits) - log_factorial(plain) +
                             static_cast<double>(crits) * portable::log(crit_chance) +
                             static_cast<double>(plain) * portable::log(1 - crit_chance));
    }
    double chance = 1;
    for (Amount crit = 1; crit <= crits; ++crit) {
        chance *= crit_chance * static_cast<double>(plain + crit) / static_cast<double>(crit);
    }
    for (Amount hit = 0; hit < plain; ++hit) {
        chance *= 1 - crit_chance;
    }
    return chance;
}

/// Returns the chance that this hit is the first to bring the total to `needed` half hits.
double chance_to_finish(Amount hit, Amount needed, double crit_chance) {
    if (needed == 0 || hit == 0) {
        return needed == hit ? 1 : 0;
    }
    return chance_of_total(hit - 1, needed - 1, crit_chance) +
           chance_of_total(hit - 1, needed - 2, crit_chance) +
           chance_of_total(hit - 1, needed - 3, crit_chance) * crit_chance;
}

} // namespace

double KillOdds::chance_of(Amount hits) const {
    return min_hits <= hits && hits <= max_hits() ? chances[static_cast<std::size_t>(hits - min_hits)] : 0;
}

double KillOdds::mean() const {
    double beyond_min = 0;
    for (std::size_t more = 0; more < chances.size(); ++more) {
        beyond_min += static_cast<double>(more) * chances[more];
    }
    return static_cast<double>(min_hits) + beyond_min;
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
    const double radius = 2.5 * std::sqrt(mean) + 20;
    const Amount first = std::max(divide_up(after_crit, 3), static_cast<Amount>(mean - radius));
    const Amount last = std::min(divide_up(after_plain, 2), static_cast<Amount>(mean + radius));
    KillOdds odds{.min_hits = 1 + first};
    for (Amount hit = first; hit <= last; ++hit) {
        odds.chances.push_back(crit_chance * chance_to_finish(hit, after_crit, crit_chance) +
                               (1 - crit_chance) * chance_to_finish(hit, after_plain, crit_chance));
    }
    return odds;
}

} // namespace vzorce::hexstats
