#pragma once

#include "core/base/quantity.h"
#include "games/grepolis/data/units.h"

#include <optional>

namespace vzorce::grepolis {

/// "26 × Slinger, 1 × Transport Boat". Empty if there are no units.
inline std::optional<Message> list_units(const Counts& units) {
    std::optional<Message> list;
    for (const auto& [unit, count] : units) {
        const Message entry("grepolis.defence.entry"_t, {name_of(unit), count});
        list = list ? Message("grepolis.list"_t, {*list, entry}) : entry;
    }
    return list;
}

} // namespace vzorce::grepolis
