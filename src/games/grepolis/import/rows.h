// Splits a pasted list into rows. A row is one line, unless a quoted cell has a line break in it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vzorce::grepolis {

struct ListRow {
    int line = 0;     ///< Where it starts, counting from 1
    std::string text; ///< With a space for each line break
};

/// Leaves out blank lines, a table's dividers and a spreadsheet's empty rows.
std::vector<ListRow> split_rows(std::string_view text);

} // namespace vzorce::grepolis
