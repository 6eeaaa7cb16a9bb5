// The exact distribution of the hits that a kill takes, when each hit crits or not on its own.
#pragma once

#include "core/base/amount.h"

#include <vector>

namespace vzorce::hexstats {

/// A longer fight is taken to last its mean number of hits, which it misses by about a thousandth at most.
inline constexpr double max_exact_hits = 1e5;

struct KillOdds {
    Amount fewest = 0;
    std::vector<double> chances{}; ///< Of `fewest` hits, of one more, and so on. Empty if there is no kill
    bool exact = true;

    [[nodiscard]] bool never() const { return chances.empty(); }
    [[nodiscard]] Amount most() const { return fewest + static_cast<Amount>(chances.size()) - 1; }
    [[nodiscard]] double chance_of(Amount hits) const;
    [[nodiscard]] double mean() const;
};

/// The damages are without a crit. The opening hit is at least as strong as the later ones, and at most five
/// times so.
KillOdds kill_odds(double health, double opening_damage, double later_damage, double crit_chance);

} // namespace vzorce::hexstats
