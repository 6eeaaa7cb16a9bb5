// What an army costs, how long it takes to recruit, and how much of it a town can feed.
#pragma once

#include "games/grepolis/data/heroes.h"
#include "games/grepolis/rules/city.h"
#include "games/grepolis/rules/transport.h"

#include <optional>

namespace vzorce::grepolis {

/// The Barracks or the Harbour, with the research and the spell that act on it.
struct RecruitingQueue {
    Amount level = 1;
    bool quicker = false; ///< Trainer or Shipwright
    bool cheaper = false; ///< Conscription or Mathematics
    bool spell = false;   ///< Population Growth or Call of the Ocean
};

struct Recruiting {
    RecruitingQueue barracks{};
    RecruitingQueue harbour{};
    double world_speed = 1;
    std::optional<Hero> hero{};

    [[nodiscard]] const RecruitingQueue& queue_of(ItemId unit) const {
        return unit_type(unit).ship() ? harbour : barracks;
    }
};

struct ArmyCost {
    Resources resources{};
    Amount favour = 0;
};

/// How the game rounds a discount is not known, so this rounds up the price of all `count` units together.
ArmyCost recruiting_cost(ItemId unit, Amount count, const Recruiting& recruiting);

/// The time of one unit.
Seconds recruiting_time(ItemId unit, const Recruiting& recruiting, Steps steps = {});

/// The largest army in the proportions of `mix` that fits the population together with its transports. The
/// mix must not be empty. Colony ships keep their number.
Counts full_army(const Counts& mix, Amount population, const Shipping& shipping);

} // namespace vzorce::grepolis
