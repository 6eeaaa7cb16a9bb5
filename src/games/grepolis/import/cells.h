// Cuts one pasted line into cells, and tells what a cell holds.
#pragma once

#include "core/base/amount.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::grepolis {

using Cells = std::vector<std::string>;

/// A tab, a semicolon, a bar, a comma, or else a space. Commas that only group digits do not count.
char find_separator(std::string_view line);

/// Trims each cell and undoes a spreadsheet's quotes. Empty cells stay, except between spaces.
Cells split_cells(std::string_view line, char separator);

/// 30000, 30 000, 30k, 30000.00 or 30.000 points.
std::optional<Amount> number_in(std::string_view cell);

/// 7., 7) or #7.
bool is_marked_rank(std::string_view cell);

enum class Column : std::uint8_t { Other, Name, Points, Cities };

/// What a header calls the column, in English, Slovak, Czech or German.
Column column_named(std::string_view cell);

/// "points" or "cities", as they may follow a number.
bool is_unit(std::string_view word);

} // namespace vzorce::grepolis
