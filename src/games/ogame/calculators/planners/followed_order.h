// The build order that the player has begun. A new search from a later start may find another that is as
// fast, which would be no use to someone halfway down the list.
#pragma once

#include "core/calculator/action.h"
#include "games/ogame/planners/order/replay.h"

namespace vzorce::ogame {

/// Empty if the player follows no order to this goal.
std::vector<Purchase> read_followed_order(const Inputs& in, const Counts& goal);

/// Empty if the order is too long to keep.
std::vector<Change> follow_order(const order::Timeline& timeline, const Counts& goal);
std::vector<Change> stop_following();

} // namespace vzorce::ogame
