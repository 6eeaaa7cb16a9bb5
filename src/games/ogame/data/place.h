#pragma once

#include "core/base/coordinates.h"

#include <compare>

namespace vzorce::ogame {

/// A place in the universe, written as 3:22:1. Each part counts from 1.
struct Place {
    int galaxy = 1;
    int system = 1;
    int position = 1;

    // NOLINTNEXTLINE(*-explicit-*): the core's inputs and cells take any type that converts
    constexpr operator Coordinates() const { return {galaxy, system, position}; }

    friend auto operator<=>(const Place&, const Place&) = default;
};

} // namespace vzorce::ogame
