// Reads one line of a list of players, by the list's header if it has one.
#pragma once

#include "games/grepolis/import/cells.h"
#include "games/grepolis/import/target.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::grepolis {

struct Header {
    char separator;
    std::vector<Column> columns;
};

/// Every target that a line may mean, with the most points first. It is empty if the line fits no known
/// layout.
using Candidates = std::vector<Target>;

/// Returns nothing if the line is not a header.
std::optional<Header> read_header(std::string_view line);

/// Only a row of players.txt can give a target with 0 cities.
Candidates read_row(std::string_view line, const std::optional<Header>& header);

/// Whether the line ends with two numbers that cannot be a player's points and cities.
bool ends_with_impossible_cities(std::string_view line);

} // namespace vzorce::grepolis
