#include "games/hexstats/rules/enchantments.h"

namespace vzorce::hexstats {
namespace {

std::uint8_t family_hurt_by(Enchantment enchantment) {
    switch (enchantment) {
    case Enchantment::Smite: return mob_family::undead;
    case Enchantment::BaneOfArthropods: return mob_family::arthropod;
    case Enchantment::Impaling: return mob_family::aquatic;
    default: return 0;
    }
}

} // namespace

bool accepts_enchantment(const Weapon& weapon, Enchantment enchantment) {
    switch (enchantment) {
    case Enchantment::Sharpness: return weapon.kind == WeaponKind::Blade;
    case Enchantment::Smite:
    case Enchantment::BaneOfArthropods:
        return weapon.kind == WeaponKind::Blade || weapon.kind == WeaponKind::Mace;
    case Enchantment::Impaling: return weapon.kind == WeaponKind::Trident;
    case Enchantment::Power: return weapon.kind == WeaponKind::Bow;
    case Enchantment::None: break;
    }
    return true;
}

bool targets_a_family(Enchantment enchantment) {
    return family_hurt_by(enchantment) != 0;
}

double shown_bonus(Enchantment enchantment, Amount level) {
    const bool shown = enchantment == Enchantment::Sharpness || enchantment == Enchantment::Power;
    return shown ? vanilla_power_per_level * static_cast<double>(level + 1) : 0;
}

double bonus_against(const Mob& mob, Enchantment enchantment, Amount level) {
    return (mob.families & family_hurt_by(enchantment)) != 0
               ? vanilla_bonus_per_level * static_cast<double>(level)
               : 0;
}

} // namespace vzorce::hexstats
