// What the pages take from a world's town or player, so that their links need no world.
#pragma once

#include "core/calculator/action.h"
#include "games/grepolis/world/world.h"

namespace vzorce::grepolis {

/// The town's name and place, as a journey's end.
std::vector<Change> destination_changes(const World& world, const Town& town);
/// The defender's name, points and towns. Null leaves them out.
std::vector<Change> defender_changes(const World& world, const Player* player);
/// The values of a record of `towns`, but for its id.
std::vector<Change> record_changes(const World& world, const Town& town);

void append(std::vector<Change>& changes, const std::vector<Change>& more);

/// The owner and their alliance, or that it is a ghost town.
Quantity describe_owner(const World& world, const Town& town);
/// Its points, ocean and island.
Message describe_place(const Town& town);

} // namespace vzorce::grepolis
