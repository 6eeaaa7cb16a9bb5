// Cargo ships that fly to a target and back, wave after wave.
#pragma once

#include "core/calculator/items.h"
#include "core/calculator/steps.h"
#include "games/ogame/data/place.h"
#include "games/ogame/data/resources.h"
#include "games/ogame/rules/account.h"
#include "games/ogame/rules/fleet/flight.h"
#include "games/ogame/rules/universe.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

struct Raider {
    Universe universe;
    Account account;
    ItemId ship; ///< Must be able to fly and to carry cargo

    /// Empty if either place lies beyond the universe.
    [[nodiscard]] std::optional<Amount> distance(Place from, Place to) const;
};

struct Wave {
    Resources loot;
    Amount ships = 0; ///< The fewest ships that carry all of the loot
    Trip trip;
};

/// Plans a wave at full throttle. Empty if fuel leaves too little capacity, however many ships fly.
std::optional<Wave> plan_wave(const Raider& raider, Amount distance, const Resources& loot, Steps steps = {});

/// Each wave takes its share of what the previous one left, and the list ends early if nothing is left. Empty
/// if plan_wave is empty for any of them.
std::optional<std::vector<Wave>> plan_waves(const Raider& raider, Amount distance, Resources stock,
                                            double loot_percent, int count);

/// The loot divided by the time of the round trip.
double loot_per_hour(const Wave& wave, Steps steps = {});
/// The same less the fuel, a unit of which counts as a unit of loot.
double profit_per_hour(const Wave& wave, Steps steps = {});

} // namespace vzorce::ogame
