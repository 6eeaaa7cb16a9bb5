// The technology tree.
#pragma once

#include <span>

namespace vzorce::ogame {

struct Requirement {
    int item;
    int needs;
    int level;
};

/// Returns only the direct requirements, not theirs in turn.
std::span<const Requirement> requirements_of(int item);

} // namespace vzorce::ogame
