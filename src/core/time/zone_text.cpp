#include "core/time/zone_text.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"
#include "core/time/clock.h"
#include "core/time/zone_table.h"

#include <algorithm>
#include <chrono>

namespace vzorce {
namespace {

constexpr Seconds max_offset = 14h;
constexpr std::string_view change_word = " from ";

TimeZone fixed_zone(Seconds offset) {
    return {format_utc_offset(offset), offset};
}

/// Reads 1, 01, 1:30, 01:30 or 0130.
std::optional<Seconds> read_hours_and_minutes(std::string_view text) {
    const std::size_t colon = text.find(':');
    const bool has_minutes = text.size() > 2;
    const std::size_t hour_digits = has_minutes ? std::min(colon, text.size() - 2) : text.size();
    const auto hours = read_digits(text.substr(0, hour_digits));
    const auto minutes =
        has_minutes ? read_digits(text.substr(hour_digits + (colon == hour_digits ? 1 : 0))) : 0;
    if (!hours || !minutes || *minutes >= 60) {
        return std::nullopt;
    }
    return std::chrono::hours(*hours) + Seconds(std::chrono::minutes(*minutes));
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
    const bool present = text.starts_with(prefix);
    text.remove_prefix(present ? prefix.size() : 0);
    return present;
}

/// Whether it could be a name in the IANA database.
bool is_zone_name(std::string_view name) {
    constexpr std::size_t max_size = 40;
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789/_+-";
    return name.size() <= max_size && fold(name).find_first_not_of(allowed) == std::string::npos;
}

/// Reads "UTC-08:00; UTC-07:00 from 2027-03-14 10:00Z".
std::optional<TimeZone> read_listed_offsets(std::string_view name, std::string_view list) {
    const std::vector<std::string_view> entries = split(list, ';');
    const auto first = read_utc_offset(entries.front());
    if (!first || !is_zone_name(name)) {
        return std::nullopt;
    }
    TimeZone zone = fixed_zone(*first);
    for (std::size_t i = 1; i < entries.size(); ++i) {
        const std::size_t word = entries[i].find(change_word);
        if (word == std::string_view::npos) {
            return std::nullopt;
        }
        const auto offset = read_utc_offset(entries[i].substr(0, word));
        const auto change = Clock().read(entries[i].substr(word + change_word.size()));
        if (!offset || !change || !change->has_date ||
            (i > 1 && change->instant <= zone.periods.back().end)) {
            return std::nullopt;
        }
        zone.periods.push_back({change->instant, zone.standard_offset});
        zone.standard_offset = *offset;
    }
    if (!name.empty()) {
        zone.name = name;
    } else if (!zone.is_fixed()) {
        zone.name += " / " + format_utc_offset(zone.offset_at(zone.periods.front().end));
    }
    return zone;
}

/// Writes 2027-03-14 10:00Z. Clocks change on the minute.
std::string format_change(Instant instant) {
    const auto day = std::chrono::floor<std::chrono::days>(instant);
    const Amount minutes = (instant - day) / 1min;
    return write_date(day) + ' ' + two_digits(minutes / 60) + ':' + two_digits(minutes % 60) + 'Z';
}

std::string format_listed_offsets(const TimeZone& zone) {
    std::string list =
        format_utc_offset(zone.is_fixed() ? zone.standard_offset : zone.periods.front().offset);
    for (const OffsetPeriod& period : zone.periods) {
        ((list += "; ") += format_utc_offset(zone.offset_at(period.end))) += change_word;
        list += format_change(period.end);
    }
    return list;
}

} // namespace

Result<ParsedZone> read_time_zone(std::string_view text) {
    text = trim(text);
    if (text.empty()) {
        return ParsedZone{};
    }
    const std::size_t bracket = text.find_first_of("([");
    const bool has_brackets =
        bracket != std::string_view::npos && text.ends_with(text[bracket] == '(' ? ')' : ']');
    const std::string_view name = has_brackets ? trim(text.substr(0, bracket)) : text;
    const std::string_view inside = has_brackets ? text.substr(bracket + 1, text.size() - bracket - 2) : "";
    if (has_brackets && text.ends_with(']')) {
        if (auto zone = read_listed_offsets(name, inside)) {
            return ParsedZone{std::move(*zone)};
        }
        return fail({"clock.error.zone"_t, {excerpt(text)}});
    }
    const std::optional<Seconds> stated = read_utc_offset(inside);
    if (const auto offset = read_utc_offset(name)) {
        return ParsedZone{fixed_zone(*offset), stated};
    }
    if (auto zone = find_zone(name)) {
        return ParsedZone{std::move(*zone), stated};
    }
    if (stated) {
        // The Etc zones have no summer time, so the offset describes them fully.
        return ParsedZone{fixed_zone(*stated), stated, !name.starts_with("Etc/")};
    }
    return fail({"clock.error.zone"_t, {excerpt(text)}});
}

std::string write_device_zone(std::string_view name, Instant now, const OffsetSource& offset_at) {
    const TimeZone device = sample_zone(now, offset_at);
    if (const auto known = read_time_zone(name)) {
        const TimeZone table =
            sample_zone(now, [&](Instant instant) { return known->zone.offset_at(instant); });
        if (table.standard_offset == device.standard_offset && table.periods == device.periods) {
            return Clock{known->zone}.format_zone({now});
        }
    }
    const std::string start = is_zone_name(name) && !name.empty() ? std::string(name) + " [" : "[";
    return start + format_listed_offsets(device) + ']';
}

std::optional<Seconds> read_utc_offset(std::string_view text) {
    std::string folded = fold(text);
    std::erase(folded, ' ');
    std::string_view rest = folded;
    if (rest == "z" || rest == "utc" || rest == "gmt" || rest == "etc/utc") {
        return 0s;
    }
    if (!take_prefix(rest, "utc")) {
        take_prefix(rest, "gmt");
    }
    const bool negative = take_prefix(rest, "-") || take_prefix(rest, "−");
    if (!negative && !take_prefix(rest, "+")) {
        return std::nullopt;
    }
    const auto size = read_hours_and_minutes(rest);
    if (!size || *size > max_offset) {
        return std::nullopt;
    }
    return negative ? -*size : *size;
}

std::string write_date(std::chrono::year_month_day date) {
    return std::to_string(static_cast<int>(date.year())) + '-' +
           two_digits(static_cast<unsigned>(date.month())) + '-' +
           two_digits(static_cast<unsigned>(date.day()));
}

std::string write_instant(Instant instant, const TimeZone& zone) {
    const WallTime wall = zone.wall_time_at(instant);
    const auto day = std::chrono::floor<std::chrono::days>(wall);
    const std::chrono::hh_mm_ss time(wall - day);
    return write_date(std::chrono::year_month_day(day)) + ' ' + two_digits(time.hours().count()) + ':' +
           two_digits(time.minutes().count()) + ':' + two_digits(time.seconds().count()) + ' ' +
           format_utc_offset(zone.offset_at(instant));
}

std::string format_utc_offset(Seconds offset) {
    if (offset == 0s) {
        return "UTC";
    }
    const Amount minutes = std::chrono::abs(offset) / 1min;
    return (offset < 0s ? "UTC-" : "UTC+") + two_digits(minutes / 60) + ':' + two_digits(minutes % 60);
}

} // namespace vzorce
