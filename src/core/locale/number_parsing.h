// Reads numbers, coordinates and durations as players type them. Ambiguous text is refused.
#pragma once

#include "core/base/coordinates.h"
#include "core/base/error.h"
#include "core/locale/language.h"

#include <string_view>

namespace vzorce {

// Numbers may have a sign. The errors name no input and no range, since only the caller knows those.

/// Reads 1.234.567, 1 234, 12k, 1,5M, 2kk or 3 mld. A single dot or comma groups thousands, unless a suffix
/// follows.
Result<Amount> read_whole(std::string_view text);

/// Reads what read_whole does, but takes a single dot or comma as the decimal mark.
Result<double> read_decimal(std::string_view text);

/// Reads 3:22:1, [3:22:1] or 3 22 1.
Result<Coordinates> read_coordinates(std::string_view text);

/// Reads 1d 2h 3m, 26:03:00, 1,5h or a bare number, and returns seconds. The language decides whether `t` is
/// a week or a day.
Result<double> read_duration(std::string_view text, Language language);

} // namespace vzorce
