// Where towns lie. Distances are in the map's pixels.
#pragma once

#include "core/base/rational.h"
#include "core/calculator/steps.h"
#include "games/grepolis/data/islands.h"

#include <optional>

namespace vzorce::grepolis {

struct Island {
    Amount x = 0;
    Amount y = 0;

    friend bool operator==(const Island&, const Island&) = default;
};

/// No two cities of one island are further apart. The published places reach 773, and some are uncertain.
inline constexpr Amount max_distance_on_island = 850;
/// No two slots of any islands differ by more, so a distance between the islands alone is never further off.
inline constexpr Amount max_estimate_error = 920;

struct Place {
    Island island;
    std::optional<Offset> offset{}; ///< Empty if only the island is known

    friend bool operator==(const Place&, const Place&) = default;
};

inline constexpr Amount pixels_per_field = 128;
inline constexpr int fields_per_ocean = 100;
inline constexpr int oceans_across = 10;

struct Pixel {
    Amount x;
    Amount y;
};

constexpr Pixel pixel_of(Island island, Offset offset = {}) {
    // Odd columns of the map lie half a field lower.
    return {pixels_per_field * island.x + offset.x,
            pixels_per_field * island.y + island.x % 2 * pixels_per_field / 2 + offset.y};
}

struct Distance {
    Rational pixels;
    bool estimated = false;
};

/// It is exact if both offsets are known, and else an estimate from the islands' corners.
Distance distance_between(const Place& from, const Place& to, Steps steps = {});

Amount ocean_of(Island island);

} // namespace vzorce::grepolis
