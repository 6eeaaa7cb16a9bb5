#pragma once

#include "core/base/amount.h"

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace vzorce {

constexpr bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Reads an index or an id, and is empty unless the text is only digits. For numbers that players type, use
/// core/locale/number_parsing.h.
inline std::optional<int> read_digits(std::string_view text) {
    int number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole_text = error == std::errc() && stop == text.data() + text.size();
    return whole_text && !text.starts_with('-') ? std::optional(number) : std::nullopt;
}

/// Writes 7 as 07. The number must not be negative.
inline std::string two_digits(Amount number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

} // namespace vzorce
