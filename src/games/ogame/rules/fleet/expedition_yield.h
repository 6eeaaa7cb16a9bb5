// What an expedition brings and costs on average. The odds are known only for the current rules.
#pragma once

#include "games/ogame/rules/fleet/expedition.h"
#include "games/ogame/rules/trade.h"

namespace vzorce::ogame {

/// The defaults come from 29,176 expeditions that players logged in 2022. All are in percent.
struct ExpeditionOdds {
    // Of all flights.
    double resources = 34.05;
    double ships = 16.47;
    double dark_matter = 7.5;
    double fight = 5.06;
    double fleet_lost = 0.15;
    // Of the finds. The others are of the smallest size.
    double large_find = find_sizes[1].percent_of_finds;
    double huge_find = find_sizes[2].percent_of_finds;

    [[nodiscard]] double of_all_outcomes() const {
        return resources + ships + dark_matter + fight + fleet_lost;
    }
};

struct ExpeditionSettings {
    ExpeditionOdds odds{};
    double flights_per_day = 0; ///< Of each slot
    Amount item_slots = 0;
    double booster_percent = 0;
    double fight_loss_percent = 0;    ///< Of the fleet, in one fight
    double found_ships_percent = 100; ///< What a found ship's metal and crystal count for, in metal
    double dark_matter_find = 386;    ///< The logs' median of each size, weighted by how often it came
};

/// The means of one flight.
struct ExpeditionYield {
    PerResource<double> resources{};
    double structure = 0;   ///< The metal and crystal in the ships found
    double ships_worth = 0; ///< What these count for, in metal
    double dark_matter = 0;
    PerResource<double> losses{};
    double fuel = 0;

    [[nodiscard]] double found(const TradeRate& rate) const { return rate.worth(resources) + ships_worth; }
    [[nodiscard]] PerResource<double> costs() const {
        return {losses.metal, losses.crystal, losses.deuterium + fuel};
    }
    [[nodiscard]] double net(const TradeRate& rate) const { return found(rate) - rate.worth(costs()); }
};

/// Fleets that a player may send on expeditions. The fuel is that of an hour's stay in the planet's own
/// system.
class ExpeditionFleets {
public:
    /// The universe and the account must outlive it.
    ExpeditionFleets(const Universe& universe, const Account& account, const ExpeditionSettings& settings,
                     const TradeRate& rate, int position);

    [[nodiscard]] ExpeditionYield yield(const Counts& ships) const;

    /// `ships` with the fewest Large Cargoes that bring this share of what any number of them could find.
    [[nodiscard]] Counts with_cargoes_for(double share_percent, Counts ships) const;

    /// The last percent would take about twice the ships.
    static constexpr double enough_percent = 99;

private:
    [[nodiscard]] ExpeditionYield finds(const Counts& ships) const;

    const Universe* universe_;
    const Account* account_;
    ExpeditionSettings settings_;
    TradeRate rate_;
    int position_;
};

} // namespace vzorce::ogame
