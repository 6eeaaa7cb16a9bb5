// What the game's fleet page exports: the player's own ships, research and lifeform bonuses.
#pragma once

#include "core/base/coordinates.h"
#include "core/base/error.h"
#include "core/calculator/items.h"
#include "games/ogame/rules/account.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::ogame {

/// Whatever is empty here, the export does not say.
struct FleetExport {
    bool older = false; ///< The format before API 2, which has no bonuses
    std::optional<Coordinates> place;
    std::optional<PlayerClass> player_class;
    std::optional<AllianceClass> alliance_class;
    Counts research;
    Counts flying_ships;
    Counts stationary_ships;
    Counts defence;
    Counts missiles;
    std::optional<LifeformBonuses> lifeform;
    std::vector<std::string> not_used;
};

// Both refuse a text without any id of the game, or with a value that the game would not write.

/// The JSON of the API 2 button.
Result<FleetExport> read_api2(std::string_view text);

/// coords;3:22:1|characterClassId;1|115;10|203;210
Result<FleetExport> read_older_export(std::string_view text);

} // namespace vzorce::ogame
