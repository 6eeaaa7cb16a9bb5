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

/// The Solar Plant's and the Fusion Reactor's levels on one planet, from those that it has. Each is worked
/// out once, as a search tries it in many mixes, and a planner searches for each of the planet's options.
class PowerPlants {
public:
    struct Level {
        Resources price;
        Amount energy;     ///< At the player's Energy Technology
        double extra_fuel; ///< For each hour, beyond that of the level owned
    };

    /// Both must outlive it.
    PowerPlants(const Planet& planet, const Player& player) : planet_(&planet), player_(&player) {}

    Level solar(Amount level);
    Level fusion(Amount level);

private:
    const Planet* planet_;
    const Player* player_;
    std::vector<Level> solar_;
    std::vector<Level> fusion_;
};

/// The cheapest purchases that raise the energy produced to `needed`. Empty if the policy allows none that
/// do. `bonuses` must be all of the planet's bonuses.
std::optional<EnergyPlan> cheapest_energy_plan(Amount needed, const Planet& planet, const Player& player,
                                               std::span<const Bonus> bonuses, const EnergyPolicy& policy,
                                               const TradeRate& rate);
/// `plants` may be those of the planet before purchases that changed neither of them, nor their prices.
std::optional<EnergyPlan> cheapest_energy_plan(Amount needed, const Planet& planet, const Player& player,
                                               std::span<const Bonus> bonuses, const EnergyPolicy& policy,
                                               const TradeRate& rate, PowerPlants& plants);

} // namespace vzorce::ogame
