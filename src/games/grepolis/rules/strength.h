// How hard two armies strike and hold, with everything that helps them.
#pragma once

#include "core/calculator/steps.h"
#include "games/grepolis/data/units.h"

#include <cstdint>
#include <vector>

namespace vzorce::grepolis {

enum class Scope : std::uint8_t { All, Land, Sea, Mythical, Distance };

struct Bonus {
    Scope scope;
    double percent;
};

namespace bonus {
inline constexpr Bonus phalanx{Scope::Land, 10};
inline constexpr Bonus ram{Scope::Sea, 10};
inline constexpr Bonus divine_selection{Scope::Mythical, 10};
inline constexpr Bonus commander{Scope::Land, 20};
inline constexpr Bonus captain{Scope::Sea, 20};
inline constexpr Bonus high_priestess{Scope::Mythical, 20};
inline constexpr Bonus tower{Scope::All, 10};
inline constexpr Bonus heroic_power{Scope::Land, 10};
inline constexpr Bonus favourable_wind{Scope::Sea, 10};
inline constexpr Bonus artemis_aim{Scope::Distance, 15};
inline constexpr Bonus desire{Scope::All, -10};
inline constexpr Bonus narcissism{Scope::All, -10};

Bonus bloodlust(Amount fury);
/// What they give the other attackers. strengths_of adds it for the Ladons in the army.
Bonus ladons(Amount count);
} // namespace bonus

/// No source says how the game combines bonuses.
enum class Stacking : std::uint8_t { Add, Multiply };

inline constexpr Amount highest_wall = 25;
/// From one player's script; nothing confirms it.
inline constexpr double usual_loss_exponent = 1.2;

struct Side {
    Counts units{};
    std::vector<Bonus> bonuses{};
};

struct Battle {
    Side attacker{};
    Side defender{};
    Amount wall = 0;
    double night_percent = 0;
    double morale_percent = 100;
    bool breakthrough = false;
    Stacking stacking = Stacking::Add;
    double loss_exponent = usual_loss_exponent;
    double landing_share = 0; ///< Of the transports, after a sea battle that their escort lost
};

/// With morale, before luck.
struct Strengths {
    ByWeapon<double> attack;
    ByWeapon<double> flying;  ///< The part of the attack that needs no ship
    ByWeapon<double> defence; ///< Of the whole city, if all of the attack were of that weapon

    [[nodiscard]] double land_attack() const { return attack.blunt + attack.sharp + attack.distance; }
    /// Weighted by the attack's weapons. There must be a land attack.
    [[nodiscard]] double land_defence() const;
};

Strengths strengths_of(const Battle& battle, Steps steps = {});

/// What units with this much defence hold behind a wall, with the city's own defence.
double behind_wall(double defence, Amount wall, Steps steps = {});

Amount militia_of(Amount farm_level, bool city_guard, Steps steps = {});

Text name_of(Weapon weapon);

} // namespace vzorce::grepolis
