// Reads one line of a list of players, by the list's header if it has one.
#pragma once

#include "games/grepolis/import/cells.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::grepolis {

struct Target {
    std::string name;
    Amount points = 0;
    std::optional<Amount> cities{};
};

struct Header {
    char separator;
    std::vector<Column> columns;
};

/// Every target that a line may mean, with the most points first. It is empty if the line fits no known
/// layout.
using Candidates = std::vector<Target>;

/// Returns nothing if the line is not a header.
std::optional<Header> read_header(std::string_view line);

Candidates read_row(std::string_view line, const std::optional<Header>& header);

} // namespace vzorce::grepolis
