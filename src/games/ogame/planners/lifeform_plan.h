// What to put in a planet's lifeform slots, and how to open the next one.
#pragma once

#include "games/ogame/data/lifeforms.h"
#include "games/ogame/planners/investment_plan.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

/// A research from nothing up to some level. The cost and the gain are in metal.
struct SlotChoice {
    ItemId research;
    double cost = 0;
    double hourly_gain = 0; ///< From the mines and the expeditions of the whole empire

    [[nodiscard]] double payback_hours() const { return cost / hourly_gain; }
};

/// The four choices of each of the planet's slots in turn, the one that pays back soonest first.
std::vector<SlotChoice> rank_slot_choices(const Planet& planet, Amount level, const Empire& empire,
                                          const PlanPolicy& policy);

struct HousingPlan {
    std::vector<Purchase> purchases;
    Resources price;
};

/// The cheapest levels of housing and farm at which the population grows to `people`. Empty if their price
/// would exceed max_amount.
std::optional<HousingPlan> cheapest_housing(Amount people, Lifeform species, const Counts& buildings,
                                            const Player& player, const TradeRate& rate);

} // namespace vzorce::ogame
