#include "core/time/time_zone.h"

#include <algorithm>
#include <chrono>

namespace vzorce {
namespace {

Instant time_of_change(const SummerTime::Change& change, std::chrono::year year) {
    const auto month = year / std::chrono::month(change.month);
    const std::chrono::weekday weekday(change.weekday);
    const auto day = change.week == SummerTime::last_week
                         ? std::chrono::sys_days(month / weekday[std::chrono::last])
                         : std::chrono::sys_days(month / weekday[change.week]);
    return day + std::chrono::minutes(change.minutes);
}

bool is_summer(const SummerTime& summer, Instant time) {
    const std::chrono::year_month_day date{std::chrono::floor<std::chrono::days>(time)};
    const bool started = time >= time_of_change(summer.start, date.year());
    const bool ended = time >= time_of_change(summer.end, date.year());
    const bool within_a_year = summer.start.month < summer.end.month;
    return within_a_year ? started && !ended : started || !ended;
}

/// The first second after `before` that has another offset, as `after` does.
Instant find_change(Instant before, Instant after, const OffsetSource& offset_at) {
    const Seconds offset = offset_at(before);
    while (after - before > 1s) {
        const Instant middle = before + (after - before) / 2;
        (offset_at(middle) == offset ? before : after) = middle;
    }
    return after;
}

} // namespace

Seconds TimeZone::offset_at(Instant instant) const {
    for (const OffsetPeriod& period : periods) {
        if (instant < period.end) {
            return period.offset;
        }
    }
    return standard_offset + (summer != nullptr && is_summer(*summer, instant) ? summer->shift : 0s);
}

WallTime TimeZone::wall_time_at(Instant instant) const {
    return WallTime(instant.time_since_epoch() + offset_at(instant));
}

std::vector<Instant> TimeZone::instants_of(WallTime time) const {
    std::vector<Instant> instants;
    const auto try_offset = [&](Seconds offset) {
        const Instant instant = to_instant(time, offset);
        const auto place = std::ranges::lower_bound(instants, instant);
        if (offset_at(instant) == offset && (place == instants.end() || *place != instant)) {
            instants.insert(place, instant);
        }
    };
    try_offset(standard_offset);
    if (summer != nullptr) {
        try_offset(standard_offset + summer->shift);
    }
    for (const OffsetPeriod& period : periods) {
        try_offset(period.offset);
    }
    return instants;
}

TimeZone sample_zone(Instant now, const OffsetSource& offset_at) {
    constexpr Seconds step = std::chrono::weeks(1); // No zone keeps an offset for less
    constexpr std::size_t max_changes = 4;          // So that the zone fits a field as text
    const Instant first = now - 5 * step;
    const Instant last = now + 53 * step;
    TimeZone zone{"", offset_at(first)};
    for (Instant time = first; time < last && zone.periods.size() < max_changes; time += step) {
        if (const Seconds next = offset_at(time + step); next != zone.standard_offset) {
            zone.periods.push_back({find_change(time, time + step, offset_at), zone.standard_offset});
            zone.standard_offset = next;
        }
    }
    return zone;
}

} // namespace vzorce
