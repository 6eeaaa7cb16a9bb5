// The buttons that open other calculators on the target of a report.
#pragma once

#include "core/calculator/action.h"
#include "games/ogame/import/report.h"
#include "games/ogame/rules/raid.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

/// Opens the flight calculator with an attack on the place.
Action fly_to(Coordinates place, int ship, Amount count);

/// The most useful action comes first. Without `home`, the number of ships cannot allow for the capacity that
/// fuel takes under the classic rules.
std::vector<Action> actions_for(const Report& report, const Raider& raider, std::optional<Coordinates> home);

} // namespace vzorce::ogame
