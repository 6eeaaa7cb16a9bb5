// What a planet yields in an hour.
#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/rules/economy/bonuses.h"
#include "games/ogame/rules/economy/energy.h"

#include <vector>

namespace vzorce::ogame {

/// The intermediate values from which net production is calculated.
struct ProductionTerms {
    PerResource<Rational> income{};
    PerResource<Rational> mines{}; ///< At full energy, before bonuses
    std::vector<Bonus> bonuses{};
    EnergyUse energy_use{};
    EnergySources sources{};
    Amount energy_produced = 0;
    Rational energy_factor{};
    Rational fusion_fuel{};

    [[nodiscard]] Amount energy_balance() const { return energy_produced - energy_use.total; }
};

struct Production : ProductionTerms {
    /// The game keeps the fractions, so a day yields more than 24 times the whole units of an hour.
    PerResource<Rational> net{};
};

inline constexpr Amount hours_per_day = 24;
inline constexpr Amount hours_per_week = 7 * hours_per_day;

/// The production of that many hours, rounded down to whole units.
Resources total_over_hours(const PerResource<Rational>& hourly, Amount hours);

Rational base_income(Resource resource, const Planet& planet, const Universe& universe, Steps steps = {});

/// The hourly output at the planet's output setting and full energy, before bonuses.
Rational mine_output(Resource resource, Amount level, const Planet& planet, const Universe& universe,
                     Steps steps = {});

/// Sets the energy sources, the energy produced, the energy factor and the fusion fuel. The bonuses and the
/// energy use must already be set.
void balance_energy(ProductionTerms& terms, const Planet& planet, const Player& player, Steps steps = {});

Production calculate_production(const Planet& planet, const Player& player, Steps steps = {});

} // namespace vzorce::ogame
