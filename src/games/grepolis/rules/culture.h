// Culture points, the cities that they allow, and the celebrations that earn them.
#pragma once

#include "games/grepolis/rules/city.h"

#include <array>

namespace vzorce::grepolis {

inline constexpr Amount first_culture_level = 2;

/// Level N allows N cities.
Amount culture_level(Amount points);
Amount culture_points_for(Amount level, Steps steps = {});

/// Each gives one point. A city can run one of each kind at once.
struct Celebration {
    Text name;
    Seconds duration; ///< At world speed 1
    bool quicker_with_wine = false;
    Resources resources{};
    Amount battle_points = 0;
    Amount gold = 0;
};

inline constexpr std::array celebrations{
    Celebration{.name = "grepolis.culture.procession"_t, .duration = 8h, .battle_points = 300},
    Celebration{.name = "grepolis.culture.festival"_t,
                .duration = 24h,
                .quicker_with_wine = true,
                .resources = {15'000, 18'000, 15'000}},
    Celebration{.name = "grepolis.culture.play"_t, .duration = 120h, .resources = {10'000, 12'000, 10'000}},
    Celebration{.name = "grepolis.culture.games"_t, .duration = 24h, .quicker_with_wine = true, .gold = 50}};

template <typename T>
using ByCelebration = std::array<T, celebrations.size()>;

struct CulturePlan {
    Seconds time{};
    ByCelebration<Seconds> durations{};
    ByCelebration<Amount> held{};
};

/// The soonest way to earn the points, if so many cities hold each celebration back to back. At least one
/// must. Where the last ones end together, those earlier in `celebrations` are held.
CulturePlan plan_culture(Amount points, const ByCelebration<Amount>& cities, const Rational& world_speed,
                         bool strong_wine);

} // namespace vzorce::grepolis
