// What a shot does to the unit that it hits, in whole numbers.
#pragma once

#include "core/base/random.h"
#include "games/ogame/battle/forces.h"

#include <algorithm>
#include <cstdint>
#include <span>

namespace vzorce::ogame::battle {

/// The largest weapon, shield or hull that fits a Health when counted in hundredths.
inline constexpr std::int64_t max_strength = 21'000'000;

/// Both values are multiples of a step: see health_step_of.
struct Health {
    std::int32_t hull = 0; ///< 0 for a destroyed unit
    std::int32_t shield = 0;

    friend bool operator==(Health, Health) = default;
};

/// The largest step, in hundredths of a point, of which the target's hull and shield always remain multiples.
std::int64_t health_step_of(const Group& target, std::span<const Group> shooters,
                            const RuleSwitches& switches);

Health full_health(const Group& target, std::int64_t step);

/// The effect of one group's shot on a unit of another group. It uses bit masks, because branches would often
/// be mispredicted.
class ShotEffect {
public:
    ShotEffect(const Group& shooter, const Group& target, std::int64_t step, const RuleSwitches& switches);

    /// Applies one hit and rolls for an explosion. A destroyed unit stays destroyed.
    void hit(Health& unit, const Dice& dice) const {
        if (bounces_ && unit.shield > 0) {
            return;
        }
        const auto roll = static_cast<std::int32_t>(dice.roll_last(static_cast<std::uint32_t>(full_hull_)));
        apply_damage(unit);
        unit.hull &= -static_cast<std::int32_t>(unit.hull > std::min(critical_hull_, roll));
    }

    /// Equivalent to that many calls of `hit`, in a time that does not grow with their number.
    void hit_repeatedly(Health& unit, std::int64_t hits, Random& random) const;

    /// Does the damage of one hit that does not bounce, and returns the chance that the unit survives it.
    double hit_without_roll(Health& unit) const {
        apply_damage(unit);
        return unit.hull > critical_hull_ ? 1 : std::max(unit.hull, 0) / static_cast<double>(full_hull_);
    }

    /// Whether any number of these shots leaves the unit as it is.
    [[nodiscard]] bool has_no_effect_on(Health unit) const {
        return unit.shield > 0 ? bounces_ : damage_ == 0 && unit.hull > critical_hull_;
    }

private:
    void apply_damage(Health& unit) const {
        const std::int32_t pierced = (unit.shield - damage_ - 1) >> 31;
        unit.hull += (unit.shield - damage_) & pierced;
        unit.shield = (unit.shield - drain_) & ~pierced;
    }

    std::int32_t damage_;
    std::int32_t drain_; ///< What a shield loses when it absorbs the shot
    std::int32_t full_hull_;
    std::int32_t critical_hull_; ///< The largest hull at which a unit may explode
    bool bounces_;               ///< Whether it bounces off a shield that is not empty
};

} // namespace vzorce::ogame::battle
