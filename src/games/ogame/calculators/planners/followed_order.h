// The build order that the player has begun. A new search from a later start may find another that is as
// fast, which would be no use to someone halfway down the list.
#pragma once

#include "core/calculator/action.h"
#include "games/ogame/account/planet_inputs.h"
#include "games/ogame/planners/order/replay.h"

namespace vzorce::ogame::followed_order {

const Form& step_form();
inline constexpr auto steps = input::records("followed", step_form, 0, 500);
/// The steps count only while this is still the goal.
inline constexpr auto goal = input::counts("followed_goal", all_items, order::max_units_built);

/// Empty if the player follows no order to this goal.
std::vector<Purchase> read(const Inputs& in, const Counts& wanted);

/// Empty if the order is too long to keep.
std::vector<Change> follow(const order::Timeline& timeline, const Counts& wanted);
std::vector<Change> stop_following();

} // namespace vzorce::ogame::followed_order
