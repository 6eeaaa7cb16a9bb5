// Where the towns of each type of island stand.
#pragma once

#include "core/base/amount.h"

#include <cstdint>
#include <span>

namespace vzorce::grepolis {

inline constexpr Amount max_island_type = 60;
inline constexpr Amount max_slots = 20;

/// Pixels from the top left corner of an island.
struct Offset {
    std::int16_t x = 0;
    std::int16_t y = 0;

    friend bool operator==(const Offset&, const Offset&) = default;
};

/// The offset of each slot, from slot 0. It is empty for a rock, which has no towns.
std::span<const Offset> slots_of(Amount island_type);

} // namespace vzorce::grepolis
