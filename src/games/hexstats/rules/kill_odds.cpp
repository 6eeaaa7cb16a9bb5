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

Amount whole_half_hits(double half_hits) {
    return static_cast<Amount>(std::max(0.0, std::ceil(half_hits)));
}

/// What is left to deal after the opening hit.
struct Remainder {
    double half_hits;
    Amount needed; ///< Rounded up, but not for a rounding error
    double chance; ///< Of the opening that leaves this
};

/// Adds the ways in which the later hit `hit` can be the first to deal all of the remainder.
void add_last_hits(Amount hit, const Remainder& left, double crit_chance, KillOdds& odds) {
    const auto add = [&](double share, double chance) {
        if (chance > 0) {
            odds.last_hits.push_back({1 + hit, std::min(1.0, share), left.chance * chance});
            odds.chances.back() += left.chance * chance;
        }
    };
    if (left.needed == 0 || hit == 0) {
        add(1, left.needed == hit ? 1 : 0);
        return;
    }
    for (const Amount missing : {1, 2, 3}) {
        const Amount dealt = left.needed - missing;
        add((left.half_hits - static_cast<double>(dealt)) / 2,
            chance_of_total(hit - 1, dealt, crit_chance) * (missing == 3 ? crit_chance : 1));
    }
}

/// Every later hit deals `each` half hits.
KillOdds without_chance(const Remainder& left, Amount each) {
    const Amount later = divide_up(left.needed, each);
    const double share = left.half_hits / static_cast<double>(each) - static_cast<double>(later - 1);
    return {1 + later, {1}, {{1 + later, later == 0 ? 1 : std::min(1.0, share), 1}}};
}

} // namespace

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
    const auto after = [&](double opening, double chance) {
        return Remainder{(health - opening) * 2 / later_damage,
                         whole_half_hits((health * (1 - relative_error) - opening) * 2 / later_damage),
                         chance};
    };
    const Remainder after_plain = after(opening_damage, 1 - crit_chance);
    const Remainder after_crit = after(opening_damage * crit_factor, crit_chance);
    if (crit_chance == 0 || crit_chance == 1) {
        return crit_chance == 0 ? without_chance(after_plain, 2) : without_chance(after_crit, 3);
    }
    const double mean = static_cast<double>(after_plain.needed) / (2 + crit_chance);
    if (mean > max_exact_hits) {
        const Amount hits = 1 + static_cast<Amount>(std::ceil(mean));
        return {hits, {1}, {{hits, 1, 1}}, false};
    }

    // By Hoeffding's inequality, less than 1e-17 of the chance lies further from the mean.
    const double radius = 2.5 * std::sqrt(mean) + 20;
    const Amount first = std::max(divide_up(after_crit.needed, 3), static_cast<Amount>(mean - radius));
    const Amount last = std::min(divide_up(after_plain.needed, 2), static_cast<Amount>(mean + radius));
    KillOdds odds{.min_hits = 1 + first};
    for (Amount hit = first; hit <= last; ++hit) {
        odds.chances.push_back(0);
        add_last_hits(hit, after_crit, crit_chance, odds);
        add_last_hits(hit, after_plain, crit_chance, odds);
    }
    return odds;
}

} // namespace vzorce::hexstats
