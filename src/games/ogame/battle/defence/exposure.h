// What a raider finds on the player's planet as time passes, and from when that is worth a raid.
#pragma once

#include "core/base/duration.h"
#include "games/ogame/battle/defence/raid.h"

namespace vzorce::ogame::battle {

struct Exposure {
    BattleSetup setup; ///< Its `lootable` is not read
    Resources stock{};
    Resources hourly{};
    Resources storage{}; ///< The stock grows no further
    double loot_percent = 0;

    [[nodiscard]] Resources stock_after(Seconds elapsed) const;
    [[nodiscard]] BattleSetup after(Seconds elapsed) const;
    /// The player's ships that can fly.
    [[nodiscard]] Counts ships_to_save() const;
    /// Those ships have left with as much as they hold, loaded with the scarcest resource first.
    [[nodiscard]] Exposure with_fleet_saved() const;
};

/// Finds the earliest time at which a raid pays, to five minutes. `raid` must pay after `latest`.
Seconds find_break_even(const Exposure& exposure, Raid raid, Seconds latest, Random& random);

} // namespace vzorce::ogame::battle
