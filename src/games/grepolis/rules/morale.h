// Morale weakens a large player's attack on a small one. All values are exact percentages.
#pragma once

#include "core/base/rational.h"
#include "core/calculator/steps.h"

#include <cstdint>

namespace vzorce::grepolis {

inline constexpr int min_morale = 30;
inline constexpr int full_morale = 100;
inline constexpr Amount max_cities = 100'000;

/// Who attacks whom, and where. In a besieged ghost town, the defender is the besieger.
struct Matchup {
    Amount attacker_points = 1; ///< Must be positive
    Amount defender_points = 0;
    Amount defender_cities = 1;
    bool morale_active = true;
    bool city_floor = true;
    bool ghost_town = false;
    bool siege = false;
    bool wonder_island = false;
    bool temple = false;
};

enum class MoraleRule : std::uint8_t {
    Formula,
    Cap,
    CityFloor,
    Inactive,
    WonderIsland,
    Temple,
    Siege,
    GhostTown
};

struct Morale {
    Rational percent;
    MoraleRule decided_by = MoraleRule::Formula;

    /// Whether the players' points played a part.
    [[nodiscard]] bool by_points() const { return decided_by <= MoraleRule::CityFloor; }
};

Morale morale_of(const Matchup& matchup, Steps steps = {});

Amount morale_floor(const Matchup& matchup, Steps steps = {});

/// Returns a short description of the rule.
Text describe(MoraleRule rule);

/// The fewest defender's points at which the formula gives `wanted`.
Amount smallest_target(Amount attacker_points, const Rational& wanted, Steps steps = {});

/// The most attacker's points at which the formula gives `wanted`, which must be above min_morale.
Amount largest_attacker(Amount defender_points, const Rational& wanted, Steps steps = {});

/// How many percent more troops are needed to match the attack at full morale.
Rational extra_troops(const Rational& morale, Steps steps = {});

} // namespace vzorce::grepolis
