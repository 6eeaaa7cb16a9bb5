#include "games/hexstats/rules/hit.h"

#include "games/hexstats/rules/defence.h"

#include <algorithm>
#include <cmath>

namespace vzorce::hexstats {
namespace {

/// The factors are computed from whole tenths, to avoid rounding errors.
double potion_factor(const Offence& offence, Steps steps) {
    double factor = 1;
    if (offence.strength > 0) {
        factor *= steps.record("hexstats.step.strength"_t, static_cast<double>(11 + offence.strength) / 10,
                               offence.strength);
    }
    if (offence.weakness > 0) {
        factor *= steps.record("hexstats.step.weakness"_t, static_cast<double>(9 - offence.weakness) / 10,
                               offence.weakness);
    }
    return factor;
}

} // namespace

double charge_after(double seconds, double attack_speed, Steps steps) {
    return steps.record("hexstats.step.charge"_t, std::min(full_charge, seconds * attack_speed), seconds,
                        attack_speed);
}

double swing_strength(double charge, Steps steps) {
    return steps.record("hexstats.step.swing_strength"_t, (1 + 4 * charge * charge) / 5, charge);
}

double charge_for(double strength) {
    return std::sqrt(std::max(0.0, 5 * strength - 1) / 4);
}

double raw_hit(const Offence& offence, double charge, Steps steps) {
    const double potions = potion_factor(offence, steps);
    if (!offence.melee()) {
        return steps.record("hexstats.step.shot"_t, offence.power * potions, offence.power, potions);
    }
    double attack_damage = offence.power;
    if (offence.bonus_damage > 0) {
        attack_damage = steps.record("hexstats.step.bonus"_t, offence.power + offence.bonus_damage,
                                     offence.power, offence.bonus_damage);
    }
    const double strength = charge < full_charge ? swing_strength(charge, steps) : 1;
    return steps.record("hexstats.step.swing"_t, attack_damage * strength * potions, attack_damage, strength,
                        potions);
}

Hit strike(const Offence& offence, const Defence& target, double charge, Steps steps) {
    Hit hit;
    hit.raw = raw_hit(offence, charge, steps);
    hit.defence = defence_against(offence, target, steps);
    hit.damage = damage_through(hit.defence, hit.raw, steps);
    if (!can_crit(offence.attack)) {
        hit.critical_damage = hit.mean_damage = hit.damage;
        return hit;
    }
    hit.critical_damage = steps.record("hexstats.step.critical"_t, hit.damage * crit_factor, hit.damage);
    hit.crit_chance = offence.melee() && offence.jump ? 1 : offence.crit_chance;
    hit.mean_damage =
        steps.record("hexstats.step.mean"_t, hit.damage * (1 + (crit_factor - 1) * hit.crit_chance),
                     hit.damage, hit.crit_chance);
    return hit;
}

} // namespace vzorce::hexstats
