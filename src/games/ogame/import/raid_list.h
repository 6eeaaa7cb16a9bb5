// Ranks the targets of espionage reports.
#pragma once

#include "games/ogame/data/place.h"
#include "games/ogame/import/report.h"
#include "games/ogame/rules/fleet/raid.h"

#include <span>
#include <vector>

namespace vzorce::ogame {

struct Target {
    const Report* report;
    Place base;                 ///< The nearest one
    std::vector<Wave> waves{};  ///< Empty if there is nothing to take
    double loot_per_hour = 0;   ///< For the first wave
    double profit_per_hour = 0; ///< The same less the fuel
};

struct RaidOptions {
    std::span<const Place> bases; ///< At least one
    int waves = 1;
    bool net_of_fuel = false;
    /// Those that have the cargo ship. If there are any, they fly all raids that need no battle.
    std::span<const Place> cargo_bases{};
    /// Those with warships. If there are any, they attack all defended targets.
    std::span<const Place> fleet_bases{};
};

struct RaidList {
    std::vector<Target> targets; ///< Best first, and those that were sent last; ties keep the pasted order
    std::vector<Place> out_of_reach; ///< Off the map, or too far for the ships' fuel
};

/// The stock after the whole minutes of `elapsed`, at the production that the report's levels give, up to its
/// storage. It stays as it is unless the report shows the buildings.
void grow_stock(Report& report, Seconds elapsed, const Universe& universe, int max_temperature);

/// The first base if none is in the universe.
Place nearest_base(std::span<const Place> bases, Place target, const Raider& raider);

RaidList rank_targets(std::span<const Report> reports, const Raider& raider, const RaidOptions& options);

} // namespace vzorce::ogame
