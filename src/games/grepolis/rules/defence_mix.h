// The mix of swordsmen, archers, hoplites and chariots that defends a town best.
#pragma once

#include "games/grepolis/rules/transport.h"

namespace vzorce::grepolis {

struct DefenceGoal {
    Amount population = 0;
    Counts present{}; ///< The units that are there already
    /// The proportions wanted of the three defences. At least one must be positive.
    ByWeapon<double> weights{1, 1, 1};
    // Swordsmen need no research.
    bool archers = true;
    bool hoplites = true;
    bool chariots = true;
    Shipping shipping{};
};

Amount defence_of(const Counts& army, Weapon weapon);

/// The units to add, with their transports, that make the least of defence / weight as high as it can be. No
/// other whole numbers do better.
Counts best_defence_mix(const DefenceGoal& goal);

} // namespace vzorce::grepolis
