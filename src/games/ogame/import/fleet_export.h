// What the game's fleet page exports: the player's own ships, research and lifeform bonuses.
#pragma once

#include "core/base/error.h"
#include "core/calculator/items.h"
#include "games/ogame/data/place.h"
#include "games/ogame/rules/account.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::ogame {

/// A member is empty if the export does not contain it.
struct FleetExport {
    bool older = false; ///< The format before API 2, which has no bonuses
    std::optional<Place> place;
    std::optional<PlayerClass> player_class;
    std::optional<AllianceClass> alliance_class;
    Counts research;
    std::vector<ItemId> listed_research; ///< With those of level 0, which `research` leaves out
    Counts flying_ships;
    Counts stationary_ships;
    Counts defence;
    Counts missiles;
    std::optional<LifeformBonuses> lifeform;
    std::vector<std::string> not_used;
    std::string source; ///< The export alone, without the text around it
};

// Both fail on a text that has none of the game's ids, or that has a value the game would not write.

/// Reads the JSON from the game's API 2 button.
Result<FleetExport> read_api2(std::string_view text);

/// Reads the format `coords;3:22:1|characterClassId;1|115;10|203;210`.
Result<FleetExport> read_older_export(std::string_view text);

} // namespace vzorce::ogame
