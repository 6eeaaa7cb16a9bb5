// What /hexstats prints about a fighter, and the effects on them. A level of 0 is no effect.
#pragma once

#include "core/base/amount.h"
#include "games/hexstats/data/attack.h"

namespace vzorce::hexstats {

inline constexpr double player_health = 20;

/// The formula divides by zero at the next level.
inline constexpr Amount max_resistance = 8;
/// This level leaves no damage.
inline constexpr Amount max_weakness = 9;

struct Offence {
    Attack attack = Attack::Melee;
    double power = 0;        ///< Attack Damage in melee, else Ability Power
    double bonus_damage = 0; ///< From Smite, Bane of Arthropods or Impaling
    double attack_speed = 1;
    double crit_chance = 0; ///< From 0 to 1
    double unpierced = 1;   ///< The share of the target's defence that penetration leaves
    Amount strength = 0;
    Amount weakness = 0;
    bool jump = false;
    bool ignores_defence = false;

    [[nodiscard]] bool melee() const { return attack == Attack::Melee; }
};

struct Defence {
    double health = player_health;
    double absorption = 0;
    double armor = 0;
    double magic_resistance = 0;
    double projectile_protection = 0;
    Amount resistance = 0;

    [[nodiscard]] double total_health() const { return health + absorption; }
};

} // namespace vzorce::hexstats
