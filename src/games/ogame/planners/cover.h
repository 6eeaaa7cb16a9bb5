// The cheapest way for a planet to make more energy.
#pragma once

#include "games/ogame/rules/bonuses.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"
#include "games/ogame/rules/trade.h"

#include <optional>
#include <span>
#include <vector>

namespace vzorce::ogame {

struct EnergyPolicy {
    // What may be bought.
    bool solar_plant = true;
    bool fusion_reactor = true;
    bool energy_technology = true;
    bool satellites = true;
    double fuel_days = 30; ///< For how long a larger reactor's extra fuel counts as a cost
};

struct Cover {
    std::vector<Purchase> purchases;
    Resources price;
    double cost = 0; ///< In metal, with the fuel
};

/// The mix that brings the energy produced up to `needed`; empty if the policy allows none.
/// `bonuses` are all of the planet's.
std::optional<Cover> cheapest_cover(Amount needed, const Planet& planet, const Player& player,
                                    std::span<const Bonus> bonuses, const EnergyPolicy& policy,
                                    const TradeRate& rate);

} // namespace vzorce::ogame
