// The cheapest way for a planet to make more energy.
#pragma once

#include "games/ogame/rules/economy/bonuses.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"
#include "games/ogame/rules/trade.h"

#include <optional>
#include <span>
#include <vector>

namespace vzorce::ogame {

struct EnergyPolicy {
    // These say which sources a plan may buy.
    bool solar_plant = true;
    bool fusion_reactor = true;
    bool energy_technology = true;
    bool satellites = true;
    double fuel_days = 30; ///< The days of extra reactor fuel that count as a cost
};

struct EnergyPlan {
    std::vector<Purchase> purchases; ///< The sources, and then the buildings that they require
    Resources price;
    double cost = 0; ///< In metal, including the fuel
};

/// The cheapest purchases that raise the energy produced to `needed`. Empty if the policy allows none that
/// do. `bonuses` must be all of the planet's bonuses.
std::optional<EnergyPlan> cheapest_energy_plan(Amount needed, const Planet& planet, const Player& player,
                                               std::span<const Bonus> bonuses, const EnergyPolicy& policy,
                                               const TradeRate& rate);

} // namespace vzorce::ogame
