// Reads and shows clock times. The present and the time zone are inputs, which the page fills in.
#pragma once

#include "core/base/error.h"
#include "core/time/time_zone.h"

#include <optional>
#include <string_view>

namespace vzorce {

struct ClockTime {
    Instant instant{};
    /// If not, only the time of day is known, and the days count from the first time given.
    bool has_date = true;

    friend ClockTime operator+(ClockTime time, Seconds later) {
        return {time.instant + later, time.has_date};
    }
    friend ClockTime operator-(ClockTime time, Seconds earlier) { return time + -earlier; }
    friend Seconds operator-(ClockTime a, ClockTime b) { return a.instant - b.instant; }
};

struct Clock {
    TimeZone zone{};
    std::optional<ClockTime> now{};
    std::optional<Message> warning{}; ///< About the zone, to pass on as a warning

    /// 07:30, 7.30, 7, 7:30 pm, tomorrow 7:30, 29. 3. 7:30, 2026-03-29T07:30:00Z, now or +8h 30m.
    /// An undated time is the first one from `start` on, and +8h counts from there. The error names no input.
    [[nodiscard]] Result<ClockTime> read(std::string_view text, std::optional<ClockTime> start) const;
    /// The same from now on, where a time that has only just passed is still today's.
    [[nodiscard]] Result<ClockTime> read(std::string_view text) const;

    /// 2026-03-29 07:30:00 UTC+02:00, which `read` reads back.
    [[nodiscard]] Message format(ClockTime time) const;
    /// Sun 07:30:00, for a table that names the zone. It says more where `time` is far from `start`, or
    /// where the clocks change in between.
    [[nodiscard]] Message format_briefly(ClockTime time, ClockTime start) const;
    /// Europe/Bratislava (UTC+01:00).
    [[nodiscard]] std::string format_zone(ClockTime time) const;
    /// Says so if the clocks change between the two.
    [[nodiscard]] std::optional<Message> describe_offset_change(ClockTime start, ClockTime end) const;
};

} // namespace vzorce
