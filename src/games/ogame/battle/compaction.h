// Removes destroyed units from an array.
#pragma once

#include "games/ogame/battle/damage.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace vzorce::ogame::battle {

/// Calls `store(position, unit)` so that the survivors end up at the positions from 0, in order, and returns
/// their number. The positions may overlap `units`.
template <typename Store>
std::size_t keep_survivors(std::span<const Health> units, Store store) {
    std::size_t kept = 0;
    const auto keep = [&](Health unit) {
        store(kept, unit);
        kept += unit.hull != 0 ? 1 : 0;
    };
    // Loading a block ahead of its stores is faster than one unit at a time.
    std::array<std::uint64_t, 8> block{};
    for (; units.size() >= block.size(); units = units.subspan(block.size())) {
        for (std::size_t i = 0; i < block.size(); ++i) {
            block[i] = std::bit_cast<std::uint64_t>(units[i]);
        }
        for (const std::uint64_t unit : block) {
            keep(std::bit_cast<Health>(unit));
        }
    }
    std::ranges::for_each(units, keep);
    return kept;
}

} // namespace vzorce::ogame::battle
