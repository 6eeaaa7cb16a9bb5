#include "games/ogame/battle/damage.h"

#include <numeric>

namespace vzorce::ogame::battle {
namespace {

constexpr std::int64_t hundredths = 100;

/// The damage is capped, because all shots that destroy an undamaged unit have the same effect.
std::int64_t damage_to(const Group& target, const Group& shooter) {
    return std::min(shooter.weapon, target.shield + target.hull) * hundredths;
}

std::int64_t drain_of(const Group& target, const Group& shooter, const RuleSwitches& switches) {
    const std::int64_t damage = damage_to(target, shooter);
    const std::int64_t one_percent = target.shield;
    return switches.whole_percent_shields && one_percent > 0 ? damage - damage % one_percent : damage;
}

std::int32_t in_steps(std::int64_t amount, std::int64_t step) {
    return static_cast<std::int32_t>(amount / step);
}

} // namespace

std::int64_t health_step_of(const Group& target, std::span<const Group> shooters,
                            const RuleSwitches& switches) {
    const std::int64_t shield_step =
        switches.whole_percent_shields ? target.shield : target.shield * hundredths;
    std::int64_t step = std::gcd(target.hull * hundredths, shield_step);
    for (const Group& shooter : shooters) {
        step = std::gcd(step, damage_to(target, shooter) % step);
    }
    return step;
}

Health full_health(const Group& target, std::int64_t step) {
    return {.hull = in_steps(target.hull * hundredths, step),
            .shield = in_steps(target.shield * hundredths, step)};
}

ShotEffect::ShotEffect(const Group& shooter, const Group& target, std::int64_t step,
                       const RuleSwitches& switches)
    : damage_(in_steps(damage_to(target, shooter), step)),
      drain_(in_steps(drain_of(target, shooter, switches), step)),
      full_hull_(full_health(target, step).hull),
      critical_hull_(in_steps(std::int64_t{7} * full_hull_ - (switches.explode_at_70_percent ? 0 : 1), 10)),
      bounces_(shooter.weapon * hundredths < target.shield + (switches.bounce_at_1_percent ? 1 : 0)),
      pierces_(shooter.weapon >= target.shield),
      destroys_(shooter.weapon >= target.shield + target.hull),
      light_(!bounces_ && 10 * (2 * shooter.weapon - target.shield) < 3 * target.hull) {}

std::int64_t ShotEffect::apply_safe_hits(Health& unit, std::int64_t hits) const {
    if (unit.hull > critical_hull_ && unit.shield > damage_) {
        hits = std::min<std::int64_t>(hits, (unit.shield - damage_ - 1) / drain_ + 1);
        unit.shield -= static_cast<std::int32_t>(hits * drain_);
        return hits;
    }
    if (unit.shield == 0 && unit.hull - damage_ > critical_hull_) {
        hits = std::min<std::int64_t>(hits, (unit.hull - critical_hull_ - 1) / damage_);
        unit.hull -= static_cast<std::int32_t>(hits * damage_);
        return hits;
    }
    return 0;
}

void ShotEffect::hit_repeatedly(Health& unit, std::int64_t hits, Random& random) const {
    // Each hit that is not safe destroys the unit with a chance of at least 30 %, so the loop is short.
    while (hits > 0 && unit.hull > 0 && !has_no_effect_on(unit)) {
        const std::int64_t safe = apply_safe_hits(unit, hits);
        if (safe == 0) {
            hit(unit, Dice(random));
        }
        hits -= std::max<std::int64_t>(safe, 1);
    }
}

} // namespace vzorce::ogame::battle
