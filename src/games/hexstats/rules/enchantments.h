// What weapon enchantments do in the unmodified game.
#pragma once

#include "core/base/amount.h"
#include "games/hexstats/data/vanilla.h"

#include <cstdint>

namespace vzorce::hexstats {

/// The damage that Sharpness and Power add for each level after the first.
inline constexpr double vanilla_power_per_level = 0.5;
/// The damage that Smite, Bane of Arthropods and Impaling add for each level.
inline constexpr double vanilla_bonus_per_level = 2.5;

enum class Enchantment : std::uint8_t { None, Sharpness, Smite, BaneOfArthropods, Impaling, Power };

bool accepts_enchantment(const Weapon& weapon, Enchantment enchantment);
bool targets_a_family(Enchantment enchantment);

/// What the enchantment adds to the Attack Damage or Ability Power that /hexstats shows.
double shown_bonus(Enchantment enchantment, Amount level);
/// The further damage that the enchantment deals to this mob.
double bonus_against(const Mob& mob, Enchantment enchantment, Amount level);

} // namespace vzorce::hexstats
