// The way to a goal, with the energy that its steps require.
#pragma once

#include "games/ogame/planners/energy_plan.h"

#include <vector>

namespace vzorce::ogame {

struct GoalPath {
    std::vector<Purchase> purchases{}; ///< Level by level, in an order that the game allows
    Amount energy = 0;                 ///< The most that a step requires the planet to produce
    bool buys_energy = false;
    bool lacks_energy = false; ///< The policy allows no way to that energy, so the purchases are not enough
};

/// As build_order_for, but a step that requires energy follows the cheapest purchases that produce it.
GoalPath path_to_goal(ItemId item, Amount amount, Planet planet, Player player, const EnergyPolicy& policy,
                      const TradeRate& rate);

} // namespace vzorce::ogame
