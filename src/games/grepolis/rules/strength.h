// The attack and defence strengths of two armies, with all their bonuses.
#pragma once

#include "core/calculator/steps.h"
#include "games/grepolis/data/heroes.h"

#include <cstdint>
#include <optional>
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
/// The bonus that Ladons give the other attackers. strengths_of adds it for the Ladons in the army.
Bonus ladons(Amount count);
} // namespace bonus

/// No source says how the game combines bonuses.
enum class Stacking : std::uint8_t { Add, Multiply };

inline constexpr Amount max_wall_level = 25;
/// This value comes from one player's script, and nothing confirms it.
inline constexpr double default_loss_exponent = 1.2;

struct Side {
    Counts units{};
    std::vector<Bonus> bonuses{};
    std::optional<Hero> hero{};
};

struct Battle {
    Side attacker{};
    Side defender{};
    Amount wall = 0;
    double night_percent = 0;
    double morale_percent = 100;
    bool breakthrough = false;
    Stacking stacking = Stacking::Add;
    double loss_exponent = default_loss_exponent;
    double landing_share = 0; ///< The share of transports that land after their escort lost at sea
    // These two follow one player's program, and nothing confirms them.
    bool landing_by_strength =
        false; ///< The closer the sea battle, the more land, in place of `landing_share`
    bool catapults_lower_wall = false;
};

/// The strengths include morale, but not luck.
struct Strengths {
    ByWeapon<double> attack;
    ByWeapon<double> flying;  ///< The part of the attack that needs no ship
    ByWeapon<double> defence; ///< The whole city's defence, if all of the attack used that weapon

    [[nodiscard]] double land_attack() const { return attack.blunt + attack.sharp + attack.distance; }
    /// Returns the defence weighted by the attack's weapons. The land attack must be positive.
    [[nodiscard]] double land_defence() const;
};

Strengths strengths_of(const Battle& battle, Steps steps = {});

/// The level whose bonus counts: every two catapults take one off, but half of the wall stays.
Amount wall_under_fire(Amount wall, Amount catapults, Steps steps = {});

/// Applies the bonus of `counted_level` to the units' defence, and adds the base defence of the whole wall.
double behind_wall(double defence, Amount wall, Amount counted_level, Steps steps = {});

Amount militia_of(Amount farm_level, bool city_guard, Steps steps = {});

Text name_of(Weapon weapon);

} // namespace vzorce::grepolis
