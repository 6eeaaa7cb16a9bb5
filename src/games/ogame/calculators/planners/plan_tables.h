// An investment plan as a list to work through, and as a bill.
#pragma once

#include "core/calculator/answer.h"
#include "core/time/clock.h"
#include "games/ogame/planners/plan_schedule.h"

#include <span>

namespace vzorce::ogame {

Quantity place_of(const Investment& step, const Inputs& in);

/// Converts to seconds. From one day on it rounds to whole hours, because the estimate is no more precise.
double rounded_seconds(double hours);

/// `schedule` may end before the plan does.
Table plan_table(const InvestmentPlan& plan, std::span<const StepTimes> schedule, const Empire& empire,
                 const Clock& clock, const Inputs& in);

/// What each planet needs for the whole plan, and the Large Cargoes that carry it there.
Table bill_table(const InvestmentPlan& plan, const Player& player, const Inputs& in);

} // namespace vzorce::ogame
