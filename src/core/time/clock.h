// Reads and shows clock times. The present and the time zone are inputs, which the page fills in.
#pragma once

#include "core/base/error.h"
#include "core/time/time_zone.h"

#include <optional>
#include <string_view>

namespace vzorce {

struct ClockTime {
    Instant instant{};
    /// Without a date only the time of day is known, and days count from the first time given.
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
    /// Set if the zone is unknown or disagrees with the device's offset
    std::optional<Message> warning{};
    Seconds since_answer{}; ///< How far `speak` lets a countdown run down

    /// Reads 07:30, 7.30, 0730, 7, 7:30 pm, tomorrow 7:30, 29. 3. 7:30, 2026-03-29T07:30:00Z, now or +8h 30m.
    /// A time without a date is its next occurrence from `start`, and +8h counts from `start`. The error
    /// names no input.
    [[nodiscard]] Result<ClockTime> read(std::string_view text, std::optional<ClockTime> start) const;
    /// Reads a time relative to `now`. A time of day that passed within the last hour still means today.
    [[nodiscard]] Result<ClockTime> read(std::string_view text) const;

    /// The text with its date, if it would mean another time before that has come, as "+40m" would. Otherwise
    /// the text itself.
    [[nodiscard]] std::string fix(std::string_view text) const;

    /// Writes 2026-03-29 07:30:00 UTC+02:00, which `read` accepts.
    [[nodiscard]] Message format(ClockTime when) const;
    /// Writes Sun 07:30:00, for a table that names the zone elsewhere. It adds the date if `when` is a week
    /// or more after `start`, and the offset if the clocks change in between.
    [[nodiscard]] Message format_briefly(ClockTime when, ClockTime start) const;
    /// Rewrites each time from `format` or `format_briefly` as a player says it: tomorrow 07:21:00. That is
    /// true only while `now` is, so it is for the page, and not for what is copied.
    [[nodiscard]] Quantity speak(Quantity quantity) const;
    /// Writes Europe/Bratislava (UTC+01:00).
    [[nodiscard]] std::string format_zone(ClockTime when) const;
    /// Returns a message if the UTC offset differs between the two times.
    [[nodiscard]] std::optional<Message> describe_offset_change(ClockTime start, ClockTime end) const;
};

/// Whether it is a time with a date that a Clock has written.
bool is_moment(const Quantity& quantity);

} // namespace vzorce
