#pragma once

#include <compare>

namespace vzorce {

/// A place written as 3:22:1. Each part counts from 1.
struct Coordinates {
    int galaxy = 1;
    int system = 1;
    int position = 1;

    friend auto operator<=>(const Coordinates&, const Coordinates&) = default;
};

} // namespace vzorce
