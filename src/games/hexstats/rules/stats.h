// What /hexstats prints about a fighter, and the effects on them. A level of 0 is no effect.
#pragma once

#include "core/base/amount.h"

#include <cstdint>

namespace vzorce::hexstats {

enum class Attack : std::uint8_t { Melee, Arrow, ThrownTrident, Fireball, Potion };

inline constexpr double player_health = 20;

/// One level more divides by zero.
inline constexpr Amount highest_resistance = 8;
/// This level leaves no damage.
inline constexpr Amount highest_weakness = 9;

struct Offence {
    Attack attack = Attack::Melee;
    double power = 0;        ///< Attack Damage in melee, else Ability Power
    double bonus_damage = 0; ///< Of Smite, Bane of Arthropods or Impaling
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
