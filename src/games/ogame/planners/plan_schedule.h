// When the steps of an investment plan are paid for and finished.
#pragma once

#include "core/base/duration.h"
#include "games/ogame/planners/investment_plan.h"

#include <array>
#include <vector>

namespace vzorce::ogame {

struct PlanBudget {
    Resources stock{};              ///< Of the whole empire
    std::optional<TradeRate> trade; ///< Set if the player trades a surplus for what is missing
};

/// By Category.
using QueueTimes = std::array<Seconds, static_cast<std::size_t>(Category::LifeformResearch) + 1>;

struct StepTimes {
    Seconds start;
    Seconds done;
    Seconds paid;
    QueueTimes queues{}; ///< When it leaves each queue, or 0 for one that it does not use
    /// Set for the first step that is paid with more than all stores could have held. This one would make
    /// room.
    std::optional<OwnLevel> store_needed{};
};

/// The steps are paid for in their order, from the stock and an income that grows as they finish. Each then
/// waits for its queue, which may be busy from the start. The result ends before the first step that is never
/// paid for.
std::vector<StepTimes> schedule_plan(const InvestmentPlan& plan, Empire empire, const PlanBudget& budget);

} // namespace vzorce::ogame
