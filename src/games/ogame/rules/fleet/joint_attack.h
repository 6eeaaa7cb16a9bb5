// The timing of a joint attack (ACS), and the split of its profit.
#pragma once

#include "core/base/duration.h"

#include <span>
#include <vector>

namespace vzorce::ogame {

/// A fleet may join a group if it delays the group by at most 30 % of the time that the group has left. This
/// is the least time that must be left for a fleet that flies this long.
constexpr Seconds time_left_to_join(Seconds flight) {
    return Seconds(divide_up(saturating_multiply(flight.count(), 10), 13));
}

/// One player's part in an attack, in resources.
struct Stake {
    double expenses = 0;  ///< Lost ships, fuel and missiles
    double collected = 0; ///< What their own ships bring home
    double weight = 1;
};

struct Settlement {
    double profit = 0;
    double transfer = 0; ///< What they get from the others, or give if it is negative
};

/// Pays back everybody's expenses, and splits what is left by weight, or equally if all weights are 0.
std::vector<Settlement> split_profit(std::span<const Stake> stakes);

} // namespace vzorce::ogame
