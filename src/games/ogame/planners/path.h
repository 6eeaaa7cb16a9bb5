// From the levels that a player has to something that the technology tree still bars.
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

/// The direct ones.
std::vector<Requirement> unmet_requirements(int item, const Counts& levels);

/// Every missing level one by one, and the goal, in an order that the game allows. Factories and the
/// laboratory come as early as they can, since they shorten the rest. `amount` is the level, or the number of
/// units.
std::vector<Purchase> path_to(int item, Amount amount, Counts levels);

struct Milestone {
    Purchase purchase;
    Resources price;
    Seconds seconds;
    /// From now, with each waiting for its resources and for the one before. Empty if the resources never
    /// come.
    std::optional<Seconds> done;
};

std::vector<Milestone> schedule(const std::vector<Purchase>& path, Planet planet, Player player,
                                const Budget& budget);

} // namespace vzorce::ogame
