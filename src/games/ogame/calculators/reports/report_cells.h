// Table cells for values that a report may show only in part.
#pragma once

#include "core/base/quantity.h"
#include "games/ogame/import/report.h"

namespace vzorce::ogame {

Quantity unknown_cell();
/// Reads "at least 4,100,000" if the amount is a lower bound.
Quantity amount_cell(const Quantity& amount, bool at_least);
Quantity defence_status_cell(const Report& report);
/// The planet's name, which says so if it is a moon.
Quantity name_cell(const Report& report);
/// Reads "3h 20m ago".
Quantity age_cell(Instant then, Instant now);

} // namespace vzorce::ogame
