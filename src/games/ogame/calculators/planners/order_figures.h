// A build order's timeline as a table and a chart.
#pragma once

#include "core/calculator/figures.h"
#include "core/time/clock.h"
#include "games/ogame/planners/order/replay.h"

namespace vzorce::ogame {

Text name_of(order::Queue queue);

/// "Crystal, 12m". Empty for a purchase that starts together with the one before.
Quantity describe_wait(const order::Bar& bar, Ruleset ruleset);

/// The rows that the goal names are highlighted.
Table order_table(const order::Timeline& timeline, const order::Request& request, const Clock& clock);

/// A lane for each queue, and one that says what each wait is for.
LaneChart queue_chart(const order::Timeline& timeline, Ruleset ruleset);
Chart stock_chart(const order::Timeline& timeline);

} // namespace vzorce::ogame
