// Splits one pasted line into cells, and recognises what a cell holds.
#pragma once

#include "core/base/amount.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::grepolis {

using Cells = std::vector<std::string>;

/// Returns a tab, a semicolon, a bar, a comma, or else a space. Commas that only group digits do not count.
char find_separator(std::string_view line);

/// Trims each cell and removes a spreadsheet's quotes. Empty cells are kept, unless the separator is a space.
Cells split_cells(std::string_view line, char separator);

/// Splits "Ann, 30,500, 4" at the commas that a space follows. It is empty if the line is not written so.
Cells split_at_spaced_commas(std::string_view line);

/// Whether the cell has digits and nothing else.
bool is_digits(std::string_view cell);

/// Reads 30000, 30 000, 30k, 30000.00 or 30.000 points. It is empty if the cell is not a number.
std::optional<Amount> number_in(std::string_view cell);

/// Matches 7., 7) or #7.
bool is_marked_rank(std::string_view cell);

enum class Column : std::uint8_t { Other, Name, Points, Cities };

/// Recognises a column's heading in English, Slovak, Czech or German.
Column column_named(std::string_view cell);

/// Matches a word such as "points" or "cities", which may follow a number.
bool is_unit(std::string_view word);

/// Returns the column that a cell such as "35 cities" names.
Column unit_of(std::string_view cell);

} // namespace vzorce::grepolis
