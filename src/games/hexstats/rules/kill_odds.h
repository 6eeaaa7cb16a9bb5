// The exact distribution of the number of hits that a kill takes, when each hit crits independently.
#pragma once

#include "core/base/amount.h"

#include <vector>

namespace vzorce::hexstats {

/// A longer fight is assumed to take its mean number of hits, which is accurate to about a thousandth.
inline constexpr double max_exact_hits = 1e5;

/// One way for a kill to end.
struct LastHit {
    Amount number = 0; ///< The opening hit is 1
    /// The share of a later hit that is sure to kill. It is 1 if only a random crit does, or if it is the
    /// opening.
    double share = 1;
    double chance = 0;
};

struct KillOdds {
    Amount min_hits = 0;
    /// The chance of `min_hits` hits, of one more, and so on. It is empty if there is no kill.
    std::vector<double> chances{};
    std::vector<LastHit> last_hits{}; ///< The same chances in more detail, in no order
    bool exact = true;

    [[nodiscard]] bool never() const { return chances.empty(); }
    [[nodiscard]] Amount max_hits() const { return min_hits + static_cast<Amount>(chances.size()) - 1; }
    [[nodiscard]] double mean() const;
};

/// The damages exclude crits. The opening hit must be between one and five times as strong as the later ones.
KillOdds kill_odds(double health, double opening_damage, double later_damage, double crit_chance);

} // namespace vzorce::hexstats
