// A player in a list of targets.
#pragma once

#include "core/base/amount.h"

#include <algorithm>
#include <optional>
#include <string>

namespace vzorce::grepolis {

struct Target {
    std::string name;
    Amount points = 0;
    std::optional<Amount> cities{};
};

/// Far below the 175 points of a new city, so that only a misread line falls short of it.
inline constexpr Amount least_points_per_city = 20;

/// Whether a player could have this many cities. The largest known player has about 1,100.
constexpr bool can_have_cities(Amount points, Amount cities) {
    constexpr Amount most_cities = 5000;
    return cities >= 1 && cities <= std::clamp<Amount>(points / least_points_per_city, 1, most_cities);
}

} // namespace vzorce::grepolis
