// The purchases that lead through the technology tree from a player's levels to a goal.
#pragma once

#include "core/base/duration.h"
#include "core/calculator/items.h"
#include "games/ogame/data/requirements.h"
#include "games/ogame/rules/economy/storage.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

/// The planet's buildings and lifeform research, and the account's research, in one map.
Counts levels_of(const Planet& planet, const Account& account);

/// Returns only the direct requirements. For `count` missiles they include a silo that holds them all.
std::vector<Requirement> unmet_requirements(ItemId item, const Counts& levels, Amount count = 1);

/// Every level that is missing before `item` can be begun, in an order that the game allows.
std::vector<Purchase> prerequisites_for(ItemId item, const Counts& levels);

/// Every missing level one by one, and the goal, in an order that the game allows. Factories and the
/// laboratory come as early as they can, since they shorten the rest. `amount` is the level, or the number of
/// units.
std::vector<Purchase> build_order_for(ItemId item, Amount amount, Counts levels);

struct ScheduledPurchase {
    Purchase purchase;
    Resources price;
    Seconds seconds;
    /// The time from now until it is finished, after waiting for its resources and for the previous purchase.
    /// Empty if the resources are never available.
    std::optional<Seconds> done;
};

std::vector<ScheduledPurchase> schedule_purchases(const std::vector<Purchase>& path, Planet planet,
                                                  Player player, const Budget& budget);

} // namespace vzorce::ogame
