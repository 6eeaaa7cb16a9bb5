// Fuzzes the text of one field. Any value that parses must parse the same after it is formatted.
#include "core/base/unicode_text.h"
#include "core/locale/format.h"
#include "core/locale/number_parsing.h"
#include "core/time/clock.h"
#include "core/time/zone_text.h"
#include "fuzz/fuzzing.h"

#include <cmath>

namespace vzorce {
namespace {

/// Allows for the rounding of the formatted text and for the precision of a double.
bool is_near(const Result<double>& read, double value, double rounding) {
    return read && std::abs(*read - value) <= rounding + std::abs(value) * 1e-14;
}

void check_numbers(std::string_view text, Language language) {
    if (const auto whole = read_whole(text)) {
        require(fits(*whole), "a whole number fits");
        require(read_whole(format_whole(*whole, language)) == whole.value(), "a whole number reads back");
    }
    // In English, 1,234 as a decimal is ambiguous, so the page's fields show it ungrouped.
    if (const auto decimal = read_decimal(text)) {
        std::string shown = format_decimal(*decimal, language, 9);
        std::erase(shown, language == default_language ? ',' : '.');
        require(is_near(read_decimal(shown), *decimal, 1e-9), "a decimal reads back");
    }
    if (const auto seconds = read_duration(text, language); seconds && *seconds >= 0) {
        require(is_near(read_duration(format_duration(*seconds, language), language), *seconds, 0.5),
                "a duration reads back");
    }
}

void check_clock(std::string_view text, const TimeZone& zone, Language language) {
    const Clock undated{zone};
    const Clock clock{zone, undated.read("2026-03-28T23:30:00Z").value()};
    if (const auto time = undated.read(text)) {
        require(!translate(undated.format_briefly(*time, *time), language).empty(), "a time shows");
    }
    if (const auto time = clock.read(text)) {
        const auto again = clock.read(translate(clock.format(*time), language));
        // A delay may lead beyond the years that can be typed.
        require(again ? again->instant == time->instant
                      : *time - *clock.now > Seconds(seconds_per_day * 365 * 100),
                "a clock time reads back");
    }
}

} // namespace

/// The first line is the field's text, and the second a time zone.
void fuzz(std::string_view text) {
    const auto lines = split(text, '\n');
    const Language language = languages()[text.size() % languages().size()];
    check_numbers(lines.front(), language);
    if (const auto place = read_coordinates(lines.front())) {
        require(read_coordinates(format_coordinates(*place)) == place.value(), "coordinates read back");
    }
    if (const auto offset = read_utc_offset(lines.back())) {
        require(read_utc_offset(format_utc_offset(*offset)) == offset, "an offset reads back");
    }
    const TimeZone zone = read_time_zone(lines.back()).value_or(ParsedZone()).zone;
    check_clock(lines.front(), zone, language);
}

} // namespace vzorce
