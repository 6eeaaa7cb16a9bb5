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

/// The effect of one group's shot on a unit of another group. It avoids branches, which would often be
/// mispredicted. An explosion is rolled with the second of the dice.
class ShotEffect {
public:
    ShotEffect(const Group& shooter, const Group& target, std::int64_t step, const RuleSwitches& switches);

    /// Applies one hit and rolls for an explosion. A destroyed unit stays destroyed.
    void hit(Health& unit, const Dice& dice) const {
        if (bounces_ && unit.shield > 0) {
            return;
        }
        apply_damage(unit);
        roll_for_explosion(unit, dice);
    }

    /// Whether the shot empties even a full shield.
    [[nodiscard]] bool pierces() const { return pierces_; }
    /// Whether the shot destroys even an undamaged unit.
    [[nodiscard]] bool destroys() const { return destroys_; }

    /// A quicker `hit` for a shot that pierces.
    void pierce(Health& unit, const Dice& dice) const {
        apply_piercing_damage(unit);
        roll_for_explosion(unit, dice);
    }

    /// Whether an undamaged unit takes two of these shots without a roll, and none of them bounces.
    [[nodiscard]] bool is_light() const { return light_; }

    /// A `hit` for a light shot. It rolls only if the unit may explode, which is quicker while that is rare,
    /// and returns whether it did. `Pierces` may be set if the shot pierces.
    template <bool Pierces>
    bool hit_lightly(Health& unit, Random& random) const {
        if constexpr (Pierces) {
            apply_piercing_damage(unit);
        } else {
            apply_damage(unit);
        }
        if (unit.hull > critical_hull_) [[likely]] {
            return false;
        }
        roll_for_explosion(unit, Dice(random));
        return true;
    }

    /// Equivalent to that many calls of `hit`, in a time that does not grow with their number.
    void hit_repeatedly(Health& unit, std::int64_t hits, Random& random) const;

    /// Does the damage of one hit that does not bounce, and returns the chance that the unit survives it.
    double hit_without_roll(Health& unit) const {
        apply_damage(unit);
        return unit.hull > critical_hull_ ? 1 : std::max(unit.hull, 0) / static_cast<double>(full_hull_);
    }

    /// The same for any number of hits, which may bounce. It stops once the unit has next to no chance.
    double hit_without_rolls(Health& unit, std::int64_t hits) const {
        constexpr double no_chance = 1e-9;
        double survival = 1;
        while (hits > 0 && survival > no_chance && !has_no_effect_on(unit)) {
            const std::int64_t safe = hits > 1 ? apply_safe_hits(unit, hits) : 0;
            survival *= safe == 0 ? hit_without_roll(unit) : 1;
            hits -= std::max<std::int64_t>(safe, 1);
        }
        return survival;
    }

    /// Whether any number of these shots leaves the unit as it is.
    [[nodiscard]] bool has_no_effect_on(Health unit) const {
        return unit.shield > 0 ? bounces_ : damage_ == 0 && unit.hull > critical_hull_;
    }

private:
    /// Applies at once some of the hits that need no explosion roll, and returns their number.
    std::int64_t apply_safe_hits(Health& unit, std::int64_t hits) const;

    void apply_damage(Health& unit) const {
        // A shield and a drain are both whole percents, so a shot that pierces the shield also drains it.
        unit = {.hull = unit.hull + std::min(unit.shield - damage_, 0),
                .shield = std::max(unit.shield - drain_, 0)};
    }

    void apply_piercing_damage(Health& unit) const { unit = {.hull = unit.hull + (unit.shield - damage_)}; }

    void roll_for_explosion(Health& unit, const Dice& dice) const {
        const std::int64_t roll =
            std::min<std::int64_t>(dice.second(static_cast<std::uint32_t>(full_hull_)), critical_hull_);
        // A mask, as compilers turn a conditional here into a branch.
        unit.hull &= static_cast<std::int32_t>((roll - unit.hull) >> 63);
    }

    std::int32_t damage_;
    std::int32_t drain_; ///< What a shield loses when it absorbs the shot
    std::int32_t full_hull_;
    std::int32_t critical_hull_; ///< The largest hull at which a unit may explode
    bool bounces_;               ///< Whether it bounces off a shield that is not empty
    bool pierces_;
    bool destroys_;
    bool light_;
};

} // namespace vzorce::ogame::battle
