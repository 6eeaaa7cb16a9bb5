// One hit, from the weapon to the target's health. Heat maps call this for every cell, so it allocates
// nothing.
#pragma once

#include "core/calculator/steps.h"
#include "games/hexstats/rules/stats.h"

namespace vzorce::hexstats {

inline constexpr double crit_factor = 1.5;
inline constexpr double full_charge = 1;

struct Hit {
    double raw = 0; ///< Before defence, without a crit
    double defence = 0;
    double damage = 0;
    double critical_damage = 0;
    double crit_chance = 0;
    double mean_damage = 0;

    /// The damage without a random crit.
    [[nodiscard]] double sure_damage() const { return crit_chance == 1 ? critical_damage : damage; }
};

constexpr bool can_crit(Attack attack) {
    return attack == Attack::Melee || attack == Attack::Arrow;
}

double charge_after(double seconds, double attack_speed, Steps steps = {});

/// The share of a full hit that this charge deals.
double swing_strength(double charge, Steps steps = {});

/// The least charge that deals this share of a full hit.
double charge_for(double strength);

/// The hit before defence, without a crit.
double raw_hit(const Offence& offence, double charge, Steps steps = {});

/// The charge affects only melee attacks.
Hit strike(const Offence& offence, const Defence& target, double charge = full_charge, Steps steps = {});

} // namespace vzorce::hexstats
