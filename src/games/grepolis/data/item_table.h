#pragma once

#include "core/calculator/items.h"

#include <string>
#include <vector>

namespace vzorce::grepolis {

/// An item for each row of a table that has a `key`. Its id is the row's index.
template <typename Table>
std::vector<Item> items_of(const Table& table) {
    std::vector<Item> items;
    items.reserve(table.size());
    for (int index = 0; const auto& row : table) {
        items.push_back({ItemId{index++}, std::string(row.key)});
    }
    return items;
}

} // namespace vzorce::grepolis
