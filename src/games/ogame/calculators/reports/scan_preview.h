#pragma once

#include "core/calculator/answer.h"
#include "core/time/clock.h"
#include "games/ogame/import/paste.h"
#include "games/ogame/rules/fleet/raid.h"

#include <optional>
#include <span>
#include <vector>

namespace vzorce::ogame {

/// Lists the fleets of a phalanx scan. A click on one times a strike on its landing, against it and whatever
/// one of the `reports` shows there.
void show_scan(const PhalanxScan& scan, const std::vector<const Report*>& reports, const Raider& raider,
               std::optional<Place> origin, std::span<const Place> fleet_bases, const Clock& clock,
               Answer& out);

} // namespace vzorce::ogame
