#pragma once

#include "core/calculator/answer.h"
#include "core/time/clock.h"
#include "games/ogame/import/paste.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

/// Lists the fleets of a phalanx scan. A click on one times a strike on its landing, against it and whatever
/// one of the `reports` shows there.
void show_scan(const PhalanxScan& scan, const std::vector<const Report*>& reports, const Account& player,
               std::optional<Place> origin, const Clock& clock, Answer& out);

} // namespace vzorce::ogame
