#include "core/locale/number_parsing.h"

#include "core/base/digits.h"
#include "core/base/limits.h"
#include "core/base/rational.h"
#include "core/base/unicode_text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <utility>

namespace vzorce {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

bool all_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of(digits) == std::string_view::npos;
}

/// The text must be short enough to fit an int.
int digits_value(std::string_view text) {
    return read_digits(text).value_or(0);
}

std::string_view take_while(std::string_view& text, std::string_view allowed) {
    const std::string_view taken = text.substr(0, text.find_first_not_of(allowed));
    text.remove_prefix(taken.size());
    return taken;
}

/// Folds the text, and reads the top row of a Czech or Slovak keyboard as the digits that Shift gives.
std::string normalize_typed(std::string_view text) {
    constexpr std::u32string_view unshifted = U"éěščřžýáíľť";
    constexpr std::string_view shifted = "02345678925";
    if (text.size() > limits::field_bytes) {
        return {};
    }
    std::string typed;
    bool in_words = false;
    bool forgot_shift = false;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        in_words = in_words || (character < 0x80 &&
                                letters.find(static_cast<char>(fold(character))) != std::string_view::npos);
        const std::size_t key = in_words ? std::u32string_view::npos : unshifted.find(character);
        if (key != std::u32string_view::npos) {
            typed += shifted[key];
            forgot_shift = true;
        } else {
            append_character(typed, character == U'−' || character == U'–' ? U'-' : character);
        }
    }
    if (forgot_shift) {
        std::ranges::replace(typed, '+', '1');
    }
    return fold(typed);
}

/// The exact value digits × 10^exponent, before any conversion to double.
struct Numeral {
    bool negative = false;
    std::string digits;
    int exponent = 0;
};

/// Returns the power of ten that a suffix stands for. It is 0 for no suffix or for a unit.
std::optional<int> scale_of(std::string_view suffix) {
    constexpr auto units = std::to_array<std::string_view>({"", "x", "×", "km", "°", "°c"});
    constexpr std::array scales{std::pair(Word::Thousand, 3), std::pair(Word::Million, 6),
                                std::pair(Word::Billion, 9)};
    if (suffix.ends_with('.')) {
        suffix.remove_suffix(1);
    }
    if (std::ranges::find(units, suffix) != units.end()) {
        return 0;
    }
    for (const auto& [word, exponent] : scales) {
        if (means(suffix, word)) {
            return exponent;
        }
    }
    if (!suffix.starts_with('e')) {
        return std::nullopt;
    }
    suffix.remove_prefix(1);
    const std::string_view sign = take_while(suffix, "+-");
    if (sign.size() > 1 || !all_digits(suffix) || suffix.size() > 3) {
        return std::nullopt;
    }
    return sign == "-" ? -digits_value(suffix) : digits_value(suffix);
}

/// Returns the digits of 1234, or of 1,234 with any one kind of separator between groups of three.
std::optional<std::string> ungroup(std::string_view text) {
    const std::size_t first = text.find_first_not_of(digits);
    if (first == std::string_view::npos) {
        return std::string(text);
    }
    if (first == 0 || first > 3 || text.front() == '0') {
        return std::nullopt;
    }
    std::string joined(text.substr(0, first));
    for (const std::string_view group : split(text.substr(first + 1), text[first])) {
        if (group.size() != 3 || !all_digits(group)) {
            return std::nullopt;
        }
        joined += group;
    }
    return joined;
}

/// Returns the position of the decimal mark, or npos if there is none.
std::size_t find_decimal_mark(std::string_view body, bool lone_mark_groups) {
    const std::size_t mark = body.find_last_of(".,");
    if (mark == std::string_view::npos || body.find(body[mark]) != mark) {
        return std::string_view::npos;
    }
    const bool lone = body.find_first_not_of(digits) == mark;
    return lone && lone_mark_groups ? std::string_view::npos : mark;
}

std::optional<Numeral> read_numeral(std::string_view text, bool whole) {
    Numeral numeral;
    numeral.negative = text.starts_with('-');
    if (numeral.negative || text.starts_with('+') || text.starts_with('x')) {
        text.remove_prefix(1);
    }
    const std::string_view body = trim(take_while(text, "0123456789., '"));
    const auto scale = scale_of(text);
    if (!scale) {
        return std::nullopt;
    }
    const std::size_t mark = find_decimal_mark(body, whole && *scale == 0);
    const std::string_view fraction = mark == std::string_view::npos ? "" : body.substr(mark + 1);
    const auto integer = ungroup(body.substr(0, mark));
    if (!integer || !all_digits(*integer + std::string(fraction))) {
        return std::nullopt;
    }
    numeral.digits = *integer + std::string(fraction);
    numeral.exponent = *scale - static_cast<int>(fraction.size());
    return numeral;
}

std::optional<double> parse_decimal(std::string_view text) {
    const bool in_percent = text.ends_with('%');
    const auto numeral = read_numeral(text.substr(0, text.size() - (in_percent ? 1 : 0)), false);
    if (!numeral) {
        return std::nullopt;
    }
    // The text has no decimal mark, because strtod's mark depends on the C locale.
    const std::string written =
        numeral->digits + 'e' + std::to_string(numeral->exponent - (in_percent ? 2 : 0));
    const double size = std::strtod(written.c_str(), nullptr);
    return numeral->negative && size != 0 ? -size : size;
}

std::optional<Amount> seconds_per_unit(std::string_view unit, Language language) {
    constexpr auto units = std::to_array<std::pair<Word, Amount>>({{Word::Week, 7 * seconds_per_day},
                                                                   {Word::Day, seconds_per_day},
                                                                   {Word::Hour, seconds_per_hour},
                                                                   {Word::Minute, seconds_per_minute},
                                                                   {Word::Second, 1}});
    for (const auto& [word, size] : units) {
        if (means(unit, word, language)) {
            return size;
        }
    }
    return std::nullopt;
}

/// Reads 26:03:00. Two parts are refused, since the first could be hours or minutes.
std::optional<double> parse_colon_duration(std::string_view text) {
    const auto parts = split(text, ':');
    const auto is_below_60 = [](std::string_view part) {
        return part.size() <= 2 && digits_value(part) < 60;
    };
    if (parts.size() != 3 || !std::ranges::all_of(parts, all_digits) || parts[0].size() > 6 ||
        !is_below_60(parts[1]) || !is_below_60(parts[2])) {
        return std::nullopt;
    }
    return digits_value(parts[0]) * 3600.0 + digits_value(parts[1]) * 60 + digits_value(parts[2]);
}

/// Reads 1d 2h 3m. Each unit must be smaller than the one before.
std::optional<double> parse_unit_duration(std::string_view text, Language language) {
    Rational total;
    Amount last_size = saturated;
    do {
        constexpr std::string_view numeric = "0123456789., ";
        const auto count = parse_decimal(take_while(text, numeric));
        const std::string_view unit = text.substr(0, text.find_first_of(numeric));
        text.remove_prefix(unit.size());
        const auto size = seconds_per_unit(unit, language);
        if (!count || !size || *size >= last_size) {
            return std::nullopt;
        }
        total += exact(*count) * *size;
        last_size = *size;
        take_while(text, "., ");
    } while (!text.empty());
    return to_double(total);
}

} // namespace

Result<Amount> read_whole(std::string_view text) {
    // An account has thousands of these, and nearly all are bare digits.
    if (const auto bare = text.size() <= limits::field_bytes ? read_digits(text) : std::nullopt) {
        return *bare;
    }
    const auto numeral = read_numeral(normalize_typed(text), true);
    if (!numeral) {
        return fail("core.error.whole"_t);
    }
    // The digits before the decimal mark, with zeros beyond those typed.
    const std::string_view typed = numeral->digits;
    const auto places =
        static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, std::ssize(typed) + numeral->exponent));
    Amount whole = 0;
    for (std::size_t place = 0; place < places; ++place) {
        whole = whole * 10 + (place < typed.size() ? typed[place] - '0' : 0);
        if (whole > max_amount) {
            return fail("core.error.too_large"_t);
        }
    }
    if (typed.find_first_not_of('0', places) != std::string_view::npos) {
        return fail("core.error.whole"_t);
    }
    return numeral->negative ? -whole : whole;
}

Result<double> read_decimal(std::string_view text) {
    const auto value = parse_decimal(normalize_typed(text));
    if (!value) {
        return fail("core.error.decimal"_t);
    }
    if (!fits(*value)) {
        return fail("core.error.too_large"_t);
    }
    return *value;
}

Result<Coordinates> read_coordinates(std::string_view text) {
    const std::string typed = normalize_typed(text);
    std::string_view rest = typed;
    std::array<int, 3> parts{};
    take_while(rest, "[( ");
    for (int& part : parts) {
        const std::string_view number = take_while(rest, digits);
        const std::string_view separator = trim(take_while(rest, ":.,;/- "));
        if (number.empty() || number.size() > 6 || digits_value(number) == 0 || separator.size() > 1) {
            return fail("core.error.coordinates"_t);
        }
        part = digits_value(number);
    }
    take_while(rest, "]) ");
    if (!rest.empty()) {
        return fail("core.error.coordinates"_t);
    }
    return Coordinates{parts[0], parts[1], parts[2]};
}

Result<double> read_duration(std::string_view text, Language language) {
    const std::string typed = normalize_typed(text);
    std::optional<double> seconds;
    if (typed.find(':') != std::string::npos) {
        seconds = parse_colon_duration(typed);
    } else if (typed.find_first_not_of("0123456789.,' +-e") != std::string::npos) { // The e is that of 1e-5
        seconds = parse_unit_duration(typed, language);
    } else {
        seconds = parse_decimal(typed);
    }
    if (!seconds) {
        return fail("core.error.duration"_t);
    }
    if (!fits(*seconds)) {
        return fail("core.error.too_large"_t);
    }
    return *seconds;
}

} // namespace vzorce
