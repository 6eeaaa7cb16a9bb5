// When the steps of an investment plan are paid for and finished.
#pragma once

#include "core/base/duration.h"
#include "games/ogame/planners/investment_plan.h"
#include "games/ogame/planners/treasury.h"

#include <array>
#include <span>
#include <vector>

namespace vzorce::ogame {

/// By Category.
using QueueTimes = std::array<Seconds, static_cast<std::size_t>(Category::LifeformResearch) + 1>;

struct StepTimes {
    Seconds start;
    Seconds done;
    Seconds paid;
    QueueTimes queues{}; ///< When it leaves each queue, or 0 for one that it does not use
    /// Set for the first step within a week that is paid with more than all stores could have held. This one
    /// would make room.
    std::optional<OwnLevel> store_needed{};
};

/// The steps are paid for in their order, from the stock and an income that grows as they finish. Each then
/// waits for its queue, which may be busy from the start. The result ends before the first step that is never
/// paid for.
std::vector<StepTimes> schedule_plan(const InvestmentPlan& plan, Empire empire, const PlanBudget& budget);

/// When each step leaves its queues if only these are started, and all of them now.
std::vector<QueueTimes> time_if_started(std::span<const Investment> steps, Empire empire);

} // namespace vzorce::ogame
