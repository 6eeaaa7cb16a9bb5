// The queues that a plan has to wait for.
#pragma once

#include "core/calculator/answer.h"
#include "core/time/clock.h"
#include "games/ogame/planners/investment_plan.h"

namespace vzorce::ogame {

/// Adds those that have time left, or a level that the account lacks.
Result<Empire> with_busy_queues(Empire empire, const Inputs& in, const Clock& clock);

/// Puts its levels into the account, and frees it.
std::vector<Change> finish_queue(const BusyQueue& busy);

/// A click on a row finishes it.
Table queues_table(const Empire& empire, const Clock& clock, const Inputs& in);

} // namespace vzorce::ogame
