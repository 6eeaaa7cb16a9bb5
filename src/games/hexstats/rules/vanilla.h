// Weapons, enchantments and mobs of the unmodified game. The server's own values are not published, so these
// are only starting points.
#pragma once

#include "core/calculator/items.h"
#include "games/hexstats/rules/stats.h"

#include <cstdint>
#include <string_view>

namespace vzorce::hexstats {

/// Of Sharpness and Power, past the first level.
inline constexpr double vanilla_power_per_level = 0.5;
/// Of Smite, Bane of Arthropods and Impaling.
inline constexpr double vanilla_bonus_per_level = 2.5;

enum class Enchantment : std::uint8_t { None, Sharpness, Smite, BaneOfArthropods, Impaling, Power };

/// Decides which enchantments it takes. Swords and axes are blades.
enum class WeaponKind : std::uint8_t { Plain, Blade, Mace, Trident, Bow };

struct Weapon {
    std::string_view key;
    Attack attack;
    WeaponKind kind;
    double damage;
    double attack_speed;
    double shot_seconds; ///< 0 where it is not known
};

struct Mob {
    std::string_view key;
    std::uint16_t health;
    std::uint8_t melee_damage; ///< 0 where it has none, or where it is not known
    std::uint8_t families;
};

const ItemSet& weapon_items();
const ItemSet& mob_items();

const Weapon& vanilla_weapon(int id);
const Mob& vanilla_mob(int id);

bool takes(const Weapon& weapon, Enchantment enchantment);
bool targets_a_family(Enchantment enchantment);

/// What the enchantment adds to the Attack Damage or Ability Power that /hexstats shows.
double shown_bonus(Enchantment enchantment, Amount level);
/// What it adds on top of that against this mob.
double bonus_against(const Mob& mob, Enchantment enchantment, Amount level);

} // namespace vzorce::hexstats
