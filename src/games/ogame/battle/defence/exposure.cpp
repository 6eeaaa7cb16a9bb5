#include "games/ogame/battle/defence/exposure.h"

#include "games/ogame/data/units.h"
#include "games/ogame/rules/fleet/plunder.h"
#include "games/ogame/rules/fleet/ships.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame::battle {

Resources Exposure::stock_after(Seconds elapsed) const {
    return each_resource([&](Resource resource) {
        const Amount produced = saturating_multiply(hourly[resource], elapsed.count()) / Seconds(1h).count();
        return std::max(stock[resource],
                        std::min(saturating_add(stock[resource], produced), storage[resource]));
    });
}

BattleSetup Exposure::after(Seconds elapsed) const {
    BattleSetup later = setup;
    later.lootable = lootable(stock_after(elapsed), loot_percent);
    return later;
}

Counts Exposure::ships_to_save() const {
    Counts ships;
    for (const auto& [unit, count] : setup.fleets[Defenders].front().units) {
        ships.set(unit, can_fly(unit) ? count : 0);
    }
    return ships;
}

Exposure Exposure::with_fleet_saved() const {
    Exposure saved = *this;
    Fleet& home = saved.setup.fleets[Defenders].front();
    const Counts ships = ships_to_save();
    for (const auto& entry : ships) {
        home.units.set(entry.id, 0);
    }
    Amount hold = cargo_of(ships, setup.universe, home.account);
    for (const Resource resource : {Resource::Deuterium, Resource::Crystal, Resource::Metal}) {
        const Amount loaded = std::min(hold, stock[resource]);
        saved.stock[resource] -= loaded;
        hold -= loaded;
    }
    return saved;
}

Seconds find_break_even(const Exposure& exposure, Raid raid, Seconds latest, Random& random) {
    constexpr int rounds = 4;
    constexpr int changes_per_round = 30;
    constexpr Seconds step = 5min;
    for (int round = 0; round < rounds; ++round) {
        const Random runs(random.bits());
        for (Seconds earliest = -step; latest - earliest > step;) {
            const Seconds middle = earliest + (latest - earliest + step) / (2 * step) * step;
            Random same_runs = runs;
            const RaidResult result =
                simulate_raid(exposure.after(middle), raid, 4 * screening_microseconds, same_runs);
            (result.profit() > 0 ? latest : earliest) = middle;
        }
        // A smaller stock needs a smaller fleet, which may pay sooner still.
        raid = improve_raid(exposure.after(latest), std::move(raid), changes_per_round, random).raid;
    }
    return latest;
}

} // namespace vzorce::ogame::battle
