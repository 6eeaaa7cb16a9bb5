// Reads numbers, coordinates and durations as players type them. What is ambiguous is refused, never guessed.
#pragma once

#include "core/base/coordinates.h"
#include "core/base/error.h"
#include "core/locale/language.h"

#include <string_view>

namespace vzorce {

// The errors name no input and no range: the caller knows those. Signs are read.

/// 1.234.567, 1 234, 12k, 1,5M, 2kk, 3 mld. A lone mark groups thousands, unless a suffix follows.
Result<Amount> read_whole(std::string_view text);

/// As read_whole, but a lone mark is the decimal mark.
Result<double> read_decimal(std::string_view text);

/// 3:22:1, [3:22:1] or 3 22 1.
Result<Coordinates> read_coordinates(std::string_view text);

/// 1d 2h 3m, 26:03:00, 1,5h or bare seconds. The language decides whether `t` is a week or a day.
Result<double> read_duration(std::string_view text, Language language);

} // namespace vzorce
