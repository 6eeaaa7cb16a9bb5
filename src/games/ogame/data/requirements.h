// The technology tree.
#pragma once

#include "core/calculator/items.h"

#include <span>

namespace vzorce::ogame {

struct Requirement {
    ItemId item;
    ItemId required_item;
    int level;
};

/// Returns only the direct requirements, not theirs in turn.
std::span<const Requirement> requirements_of(ItemId item);

} // namespace vzorce::ogame
