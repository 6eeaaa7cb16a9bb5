// Writes values and messages as each language does.
#pragma once

#include "core/base/quantity.h"
#include "core/locale/language.h"

#include <string>
#include <string_view>

namespace vzorce {

/// Steps show more decimals than results, so that their sums can be checked.
inline constexpr int step_places = 4;

/// 1,234,567 or 1 234 567, the latter with no-break spaces.
std::string format_whole(Amount value, Language language);

/// With up to `places` decimals and no trailing zeros, or with more where the value would else show as 0.
std::string format_decimal(double value, Language language, int places = 2);

/// Turns the 1.5 that a program writes into the language's 1,5.
std::string with_decimal_mark(std::string digits, Language language);

/// 1.5M: short enough for an axis.
std::string format_short(double value, Language language);

/// 1d 2h 3m 4s. A fraction of a second shows only below one hour.
std::string format_duration(double seconds, Language language);

std::string format_coordinates(Coordinates place);

/// `places` applies where the quantity asks for none.
std::string format_value(const Quantity& quantity, Language language, int places = 2);

std::string translate(const Message& message, Language language, int places = 2);

/// The message's pattern with each {0:name} left as its name.
std::string translate_with_names(const Message& message, Language language);

} // namespace vzorce
