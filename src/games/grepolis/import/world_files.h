// Recognises the data files that every world publishes. They have no header.
#pragma once

#include "games/grepolis/import/cells.h"
#include "games/grepolis/import/target.h"

#include <optional>

namespace vzorce::grepolis {

/// Reads a row of players.txt: id, name, alliance id, points, rank and towns. A player may have no town.
std::optional<Target> read_player_row(const Cells& cells);

/// Whether the cells look like a row of the file of alliances, towns, conquests, islands or battle points.
bool is_other_world_row(const Cells& cells);

} // namespace vzorce::grepolis
