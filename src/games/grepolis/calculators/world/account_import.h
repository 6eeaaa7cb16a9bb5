// Brings a player's points and towns from the world into the account.
#pragma once

#include "core/calculator/action.h"
#include "games/grepolis/world/world.h"

namespace vzorce::grepolis {

enum class TownState : std::uint8_t {
    Same,
    Changed,
    New,
    NoRoom, ///< It is new, and the account is full

    Lost,     ///< The account has it with an id, and it is no longer the player's
    Unlisted, ///< The player typed it, and the files do not have it. It stays
};

struct ComparedTown {
    TownState state;
    const Town* town = nullptr;          ///< Null if it is not among the player's in the world
    std::optional<std::size_t> record{}; ///< In the account's list
};

/// The player's towns in the world, and then the account's others. A record is matched by its id, and else by
/// its place or its name.
std::vector<ComparedTown> compare_towns(const World& world, const Player& player,
                                        const std::vector<Inputs>& records);

/// A name may be picked by mistake, so that alone removes no town whose units or buildings were entered.
enum class LostTowns : std::uint8_t { Remove, KeepEdited };

/// Units, buildings and research stay as they are.
Action import_player(const World& world, const Player& player, const std::vector<Inputs>& records,
                     LostTowns lost);

} // namespace vzorce::grepolis
