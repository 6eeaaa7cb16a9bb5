// Weapons and mobs of the unmodified game. The server's own values are not published, so these are only
// starting points.
#pragma once

#include "core/calculator/items.h"
#include "games/hexstats/data/attack.h"

#include <cstdint>
#include <string_view>

namespace vzorce::hexstats {

/// The kind decides which enchantments a weapon accepts. Swords and axes are blades.
enum class WeaponKind : std::uint8_t { Plain, Blade, Mace, Trident, Bow };

struct Weapon {
    std::string_view key;
    Attack attack;
    WeaponKind kind;
    double damage;
    double attack_speed;
    double shot_seconds; ///< 0 where it is not known
};

/// The bits of Mob::families.
namespace mob_family {
inline constexpr std::uint8_t undead = 1;
inline constexpr std::uint8_t arthropod = 2;
inline constexpr std::uint8_t aquatic = 4;
} // namespace mob_family

struct Mob {
    std::string_view key;
    std::uint16_t health;
    std::uint8_t melee_damage; ///< 0 where it has none, or where it is not known
    std::uint8_t families;
};

const ItemSet& weapon_items();
const ItemSet& mob_items();

const Weapon& vanilla_weapon(ItemId id);
const Mob& vanilla_mob(ItemId id);

} // namespace vzorce::hexstats
