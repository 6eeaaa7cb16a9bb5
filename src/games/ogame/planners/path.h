// The purchases that lead through the technology tree from a player's levels to a goal.
#pragma once

#include "games/ogame/data/requirements.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"
#include "games/ogame/rules/storage.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

/// The planet's buildings and lifeform research, and the account's research, in one map.
Counts levels_of(const Planet& planet, const Account& account);

/// Returns only the direct requirements.
std::vector<Requirement> unmet_requirements(int item, const Counts& levels);

/// Every missing level one by one, and the goal, in an order that the game allows. Factories and the
/// laboratory come as early as they can, since they shorten the rest. `amount` is the level, or the number of
/// units.
std::vector<Purchase> path_to(int item, Amount amount, Counts levels);

struct Milestone {
    Purchase purchase;
    Resources price;
    Seconds seconds;
    /// The time from now until it is finished, after waiting for its resources and for the previous purchase.
    /// Empty if the resources are never available.
    std::optional<Seconds> done;
};

std::vector<Milestone> schedule(const std::vector<Purchase>& path, Planet planet, Player player,
                                const Budget& budget);

} // namespace vzorce::ogame
