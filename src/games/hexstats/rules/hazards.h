// Damage that comes from the world instead of a weapon.
#pragma once

#include "core/calculator/steps.h"
#include "games/hexstats/rules/stats.h"

#include <cstdint>

namespace vzorce::hexstats {

/// Unstoppable stands for hunger, drowning, the Wither effect and the void.
enum class Hazard : std::uint8_t { Explosion, Fire, Fall, Unstoppable };

/// The server's guide gives no amounts for these enchantments, so each is entered as the defence that it
/// adds.
struct HazardGear {
    double armor = 0;
    double protection = 0; ///< The part of the Armor that comes from Protection
    double blast_protection = 0;
    double fire_protection = 0;
    double fall_protection = 0;
    Amount resistance = 0;

    // The guide does not say whether these act on explosions and fire. Penetration never acts on fire.
    bool protection_counts = false;
    bool resistance_counts = false;
    double unpierced = 1;

    [[nodiscard]] double protection_left_out() const { return protection_counts ? 0 : protection; }
};

double defence_against(Hazard hazard, const HazardGear& gear, Steps steps = {});

} // namespace vzorce::hexstats
