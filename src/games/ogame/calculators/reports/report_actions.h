// The buttons that open other calculators on the target of a report.
#pragma once

#include "core/calculator/action.h"
#include "core/calculator/items.h"
#include "games/ogame/data/place.h"
#include "games/ogame/import/report.h"
#include "games/ogame/rules/fleet/raid.h"

#include <optional>
#include <span>
#include <vector>

namespace vzorce::ogame {

/// If the report lacks the research, the player's own levels are a safer guess than zero.
Inputs defender_of(const Report& report, const Account& player);
/// Sets the target's stock, and the share that may be taken.
std::vector<Change> stock_changes(const Report& report);

/// Opens the flight calculator with an attack on the place.
Action open_attack_flight(std::optional<Place> origin, Place place, ItemId ship, Amount count);

/// From the nearest of `fleet_bases`, or from `origin` if there are none.
Change start_battle(Place target, const Raider& raider, std::optional<Place> origin,
                    std::span<const Place> fleet_bases);

/// The most useful action comes first. Without `origin`, the number of ships cannot allow for the capacity
/// that fuel takes under the classic rules.
std::vector<Action> actions_for(const Report& report, const Raider& raider, std::optional<Place> origin,
                                std::span<const Place> fleet_bases);

} // namespace vzorce::ogame
