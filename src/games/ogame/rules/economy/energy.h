// Energy production and consumption on a planet.
#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/rules/economy/bonuses.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"

#include <span>

namespace vzorce::ogame {

// These apply the planet's output settings.
Amount solar_energy(Amount level, const Planet& planet, Steps steps = {});
Amount fusion_energy(Amount level, Amount energy_technology, const Planet& planet, Steps steps = {});
/// The deuterium that the reactor consumes in an hour.
Rational fusion_fuel(Amount level, const Planet& planet, const Universe& universe, Steps steps = {});
/// Ignores the planet's output setting.
Amount energy_per_satellite(const Planet& planet, Ruleset ruleset, Steps steps = {});

struct EnergySources {
    Amount solar = 0;
    Amount fusion = 0;
    Amount satellites = 0;

    [[nodiscard]] Amount total() const { return saturating_add(saturating_add(solar, fusion), satellites); }
};

EnergySources energy_sources(const Planet& planet, const Player& player, Steps steps = {});

/// The energy that one bonus adds, rounded as in the game's production table.
Amount energy_bonus(const EnergySources& sources, const Rational& bonus_share, Ruleset ruleset);

Amount energy_produced(const EnergySources& sources, std::span<const Bonus> bonuses, Ruleset ruleset,
                       Steps steps = {});

Amount mine_energy(Resource resource, Amount level, Amount output_percent, Ruleset ruleset, Steps steps = {});

struct EnergyUse {
    PerResource<Amount> mines{};
    Amount crawlers = 0;
    Amount others = 0; ///< Lifeform buildings, and Planet::other_energy_use
    Amount saved = 0;  ///< By the Disruption Chamber
    Amount total = 0;
};

EnergyUse energy_use(const Planet& planet, const Player& player, Steps steps = {});

} // namespace vzorce::ogame
