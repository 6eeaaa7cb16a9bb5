// Storage capacity, and the time that production needs to reach an amount.
#pragma once

#include "core/base/duration.h"
#include "core/calculator/steps.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/rules/player.h"

#include <optional>

namespace vzorce::ogame {

inline constexpr PerResource<ItemId> storage_of{id::metal_storage, id::crystal_storage, id::deuterium_tank};

Amount storage_capacity(Resource resource, Amount level, const Player& player, Steps steps = {});

/// The time to produce `missing`. Empty if that never happens, or takes more than max_amount seconds.
std::optional<Seconds> time_to_produce(Amount missing, const Rational& hourly);

struct Budget {
    Resources stock{};
    Resources hourly{};
};

Resources missing_for(const Resources& price, const Budget& budget);

/// The time until all three resources are available. Empty if one never is.
std::optional<Seconds> time_to_afford(const Resources& price, const Budget& budget, Steps steps = {});

} // namespace vzorce::ogame
