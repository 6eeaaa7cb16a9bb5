// When a report was made, and which of several on one planet or moon counts.
#pragma once

#include "core/time/clock.h"
#include "games/ogame/import/paste.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

/// The report's own time in the clock's zone, but never later than it was pasted. Empty for one that is not
/// kept.
std::optional<Instant> spied_at(const Report& report, const Clock& clock);

/// Returns the latest report on each planet or moon, in the order of the text.
std::vector<const Report*> latest_reports(const ParsedPaste& paste);

} // namespace vzorce::ogame
