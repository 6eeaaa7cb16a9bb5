// The technology tree.
#pragma once

#include <span>

namespace vzorce::ogame {

struct Requirement {
    int item;
    int needs;
    int level;
};

/// The direct ones only.
std::span<const Requirement> requirements_of(int item);

} // namespace vzorce::ogame
