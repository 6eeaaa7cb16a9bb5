#include "games/hexstats/rules/defence.h"

#include <algorithm>
#include <cmath>

namespace vzorce::hexstats {
namespace {

double stat_against(Attack attack, const Defence& target, Steps steps) {
    if (attack == Attack::Melee) {
        return target.armor;
    }
    if (attack == Attack::Potion || target.projectile_protection == 0) {
        return target.magic_resistance;
    }
    return steps.record("hexstats.step.projectile_defence"_t,
                        target.magic_resistance + target.projectile_protection, target.magic_resistance,
                        target.projectile_protection);
}

} // namespace

double unpierced_share(std::span<const double> penetrations, Steps steps) {
    double share = 1;
    for (const double penetration : penetrations) {
        share =
            steps.record("hexstats.step.unpierced"_t, share * (100 - penetration) / 100, share, penetration);
    }
    return share;
}

double with_resistance(double defence, Amount level, Steps steps) {
    if (level == 0) {
        return defence;
    }
    return steps.record("hexstats.step.resistance"_t, defence * 10 / static_cast<double>(9 - level), defence,
                        level);
}

double defence_against(const Offence& offence, const Defence& target, Steps steps) {
    if (offence.ignores_defence) {
        return steps.record("hexstats.step.ignored"_t, 0.0);
    }
    const double stat = stat_against(offence.attack, target, steps);
    const double pierced =
        steps.record(offence.melee() ? "hexstats.step.armor"_t : "hexstats.step.magic_resistance"_t,
                     stat * offence.unpierced, stat, offence.unpierced);
    return with_resistance(pierced, target.resistance, steps);
}

double damage_through(double defence, double hit, Steps steps) {
    return steps.record("hexstats.step.damage"_t, hit * 100 / (100 + defence), hit, defence);
}

double stat_from_damage(double damage, double hit, const Offence& offence, Defence target, Steps steps) {
    const double defence =
        steps.record("hexstats.step.defence_from_damage"_t, 100 * hit / damage - 100, hit, damage);
    target.armor = target.magic_resistance = 0;
    const double other_defence = defence_against(offence, target);
    const double per_point = with_resistance(offence.unpierced, target.resistance);
    return steps.record("hexstats.step.stat_from_defence"_t, (defence - other_defence) / per_point, defence,
                        other_defence, per_point);
}

double effective_health(double health, double defence, Steps steps) {
    return steps.record("hexstats.step.effective_health"_t, health * (100 + defence) / 100, health, defence);
}

double ceil_with_tolerance(double count) {
    return std::ceil(count - std::abs(count) * relative_error);
}

std::optional<Amount> hits_to_kill(double health, double damage, Steps steps) {
    if (damage * max_hits_to_kill < health) {
        return std::nullopt;
    }
    return steps.record("hexstats.step.hits_to_kill"_t,
                        static_cast<Amount>(ceil_with_tolerance(health / damage)), health, damage);
}

double stat_to_survive(double total, double health, double defence_per_point, double other_defence,
                       Steps steps) {
    // The tolerance is applied before the subtraction, which would magnify the error.
    const double lethal_defence = 100 * total / health * (1 + relative_error) - 100;
    const double stat = std::max(0.0, std::floor((lethal_defence - other_defence) / defence_per_point) + 1);
    return steps.record("hexstats.step.stat_to_survive"_t, stat, total, health, other_defence,
                        defence_per_point);
}

} // namespace vzorce::hexstats
