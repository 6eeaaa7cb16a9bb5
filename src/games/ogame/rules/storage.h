// How much a planet holds, and how long production takes to get somewhere.
#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/rules/player.h"

#include <optional>

namespace vzorce::ogame {

inline constexpr PerResource<int> store_of{id::metal_storage, id::crystal_storage, id::deuterium_tank};

Amount storage_capacity(Resource resource, Amount level, const Player& player, Steps steps = {});

/// Until production has made up `missing`. Empty if it never does, or only after longer than an answer holds.
std::optional<Seconds> time_to_gather(Amount missing, const Rational& hourly);

struct Budget {
    Resources stock{};
    Resources hourly{};
};

Resources missing_for(const Resources& price, const Budget& budget);

/// Until the slowest resource is there. Empty if one never is.
std::optional<Seconds> time_to_afford(const Resources& price, const Budget& budget, Steps steps = {});

} // namespace vzorce::ogame
