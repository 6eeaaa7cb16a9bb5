// What the levels of lifeform buildings and research add up to.
#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/data/lifeforms.h"
#include "games/ogame/rules/account.h"
#include "games/ogame/rules/planet.h"

#include <array>
#include <optional>
#include <span>

namespace vzorce::ogame {

inline constexpr PerResource<Effect> production_effect{Effect::Metal, Effect::Crystal, Effect::Deuterium};

/// Whether any rule applies the effect. The others concern what no calculator covers.
bool is_counted(Effect effect);

/// The most that an effect can reach, in percent.
std::optional<Amount> cap_of(Effect effect);

/// `total_percent`, or the effect's cap if that is less.
Rational capped(const Rational& total_percent, Effect effect);

/// What a planet's lifeform buildings do for that planet.
class BuildingBonuses {
public:
    explicit BuildingBonuses(const Counts& buildings);

    /// The total of an effect as a fraction, limited to its cap.
    Rational operator[](Effect effect) const;

private:
    std::array<Amount, effect_count> basis_points_{};
};

/// The factor by which the planet's species level and buildings multiply its lifeform research.
Rational research_multiplier(const Planet& planet, Steps steps = {});

/// The bonus in percent. `multiplier` applies only to research.
Rational bonus_percent(const LifeformBonus& bonus, Amount level, const Rational& multiplier,
                       Steps steps = {});

/// Adds the planets' lifeform research to the account's totals. A total that the account already has
/// is left unchanged: it comes from the game's bonus page, which includes that research.
void add_lifeform_research_totals(std::span<const Planet> planets, Account& account);

Amount experience_for(Amount species_level, Steps steps = {});

} // namespace vzorce::ogame
