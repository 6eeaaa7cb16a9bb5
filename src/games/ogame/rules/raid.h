// Cargo ships that fly to a target and back, wave after wave.
#pragma once

#include "core/base/coordinates.h"
#include "core/calculator/steps.h"
#include "games/ogame/data/resources.h"
#include "games/ogame/rules/account.h"
#include "games/ogame/rules/flight.h"
#include "games/ogame/rules/universe.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

struct Raider {
    Universe universe;
    Account account;
    int ship; ///< One that flies and has a hold

    /// Empty if either place lies beyond the universe.
    [[nodiscard]] std::optional<Amount> distance(Coordinates from, Coordinates to) const;
};

struct Wave {
    Resources loot;
    Amount ships = 0; ///< The fewest that take it all
    Trip trip;
};

/// At full throttle. Empty if no number of the ships can take it all, for the fuel that they would need.
std::optional<Wave> plan_wave(const Raider& raider, Amount distance, const Resources& loot, Steps steps = {});

/// Each takes its share of what the one before left. There are fewer than `count` if nothing is left to take.
std::optional<std::vector<Wave>> plan_waves(const Raider& raider, Amount distance, Resources stock,
                                            double loot_percent, int count);

/// Over the flight there and back.
double loot_per_hour(const Wave& wave, Steps steps = {});

} // namespace vzorce::ogame
