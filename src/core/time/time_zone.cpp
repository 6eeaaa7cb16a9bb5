#include "core/time/time_zone.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"
#include "core/time/zone_table.h"

#include <algorithm>
#include <chrono>

namespace vzorce {

namespace {

constexpr Seconds largest_offset = 14h;

/// The result is on the time base of the rule that the change belongs to.
WallTime time_of_change(const SummerTime::Change& change, std::chrono::year year) {
    const auto month = year / std::chrono::month(change.month);
    const auto day = change.week == SummerTime::last_week
                         ? std::chrono::local_days(month / change.weekday[std::chrono::last])
                         : std::chrono::local_days(month / change.weekday[change.week]);
    return day + std::chrono::minutes(change.minutes);
}

bool is_summer(const SummerTime& summer, WallTime time) {
    const std::chrono::year_month_day date{std::chrono::floor<std::chrono::days>(time)};
    const bool started = time >= time_of_change(summer.start, date.year());
    const bool ended = time >= time_of_change(summer.end, date.year());
    const bool northern = summer.start.month < summer.end.month;
    return northern ? started && !ended : started || !ended;
}

std::string comparable(std::string_view name) {
    std::string folded = fold(name);
    std::ranges::replace(folded, ' ', '_');
    return folded;
}

std::optional<TimeZone> find_zone(std::string_view text) {
    const std::string wanted = comparable(text);
    for (const ZoneGroup& group : zone_groups()) {
        for (const std::string_view place : split(group.places, ' ')) {
            if (place.size() > wanted.size() || !wanted.ends_with(comparable(place))) {
                continue;
            }
            std::string name =
                std::string(group.region).append(group.region.empty() ? "" : "/").append(place);
            if (wanted.size() == place.size() || wanted == comparable(name)) {
                return TimeZone{std::move(name), std::chrono::minutes(group.standard_minutes), group.summer};
            }
        }
    }
    return std::nullopt;
}

TimeZone fixed_zone(Seconds offset) {
    return {format_utc_offset(offset), offset};
}

/// 1, 01, 1:30, 01:30 or 0130.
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

bool take(std::string_view& text, std::string_view prefix) {
    const bool present = text.starts_with(prefix);
    text.remove_prefix(present ? prefix.size() : 0);
    return present;
}

} // namespace

Seconds TimeZone::offset_at(Instant instant) const {
    if (summer == nullptr) {
        return standard_offset;
    }
    const Seconds base_offset = summer->time_base == SummerTime::TimeBase::Utc ? 0s : standard_offset;
    const WallTime time(instant.time_since_epoch() + base_offset);
    return standard_offset + (is_summer(*summer, time) ? summer->shift : 0s);
}

WallTime TimeZone::wall_time_at(Instant instant) const {
    return WallTime(instant.time_since_epoch() + offset_at(instant));
}

std::vector<Instant> TimeZone::instants_of(WallTime time) const {
    if (summer == nullptr) {
        return {to_instant(time, standard_offset)};
    }
    std::vector<Instant> instants;
    for (const Seconds offset : {standard_offset + summer->shift, standard_offset}) {
        if (offset_at(to_instant(time, offset)) == offset) {
            instants.push_back(to_instant(time, offset));
        }
    }
    return instants;
}

Result<ParsedZone> read_time_zone(std::string_view text) {
    text = trim(text);
    std::string_view name = text;
    std::optional<Seconds> stated;
    if (const std::size_t bracket = text.find('(');
        bracket != std::string_view::npos && text.ends_with(')')) {
        name = trim(text.substr(0, bracket));
        stated = read_utc_offset(text.substr(bracket + 1, text.size() - bracket - 2));
    }
    if (text.empty()) {
        return ParsedZone{};
    }
    if (const auto offset = read_utc_offset(name)) {
        return ParsedZone{fixed_zone(*offset), stated};
    }
    if (auto zone = find_zone(name)) {
        return ParsedZone{std::move(*zone), stated};
    }
    if (stated) {
        // The Etc zones never change their clocks, so their offset says it all.
        return ParsedZone{fixed_zone(*stated), stated, !name.starts_with("Etc/")};
    }
    return fail({"clock.error.zone"_t, {excerpt(text)}});
}

std::optional<Seconds> read_utc_offset(std::string_view text) {
    std::string folded = fold(text);
    std::erase(folded, ' ');
    std::string_view rest = folded;
    if (rest == "z" || rest == "utc" || rest == "gmt" || rest == "etc/utc") {
        return 0s;
    }
    if (!take(rest, "utc")) {
        take(rest, "gmt");
    }
    const bool behind = take(rest, "-") || take(rest, "−");
    if (!behind && !take(rest, "+")) {
        return std::nullopt;
    }
    const auto size = read_hours_and_minutes(rest);
    if (!size || *size > largest_offset) {
        return std::nullopt;
    }
    return behind ? -*size : *size;
}

std::string format_utc_offset(Seconds offset) {
    if (offset == 0s) {
        return "UTC";
    }
    const Amount minutes = std::chrono::abs(offset) / 1min;
    return (offset < 0s ? "UTC-" : "UTC+") + two_digits(minutes / 60) + ':' + two_digits(minutes % 60);
}

} // namespace vzorce
