// A time zone's offset from UTC at any instant.
#pragma once

#include "core/base/duration.h"

#include <functional>
#include <string>
#include <vector>

namespace vzorce {

/// A yearly rule. Ireland's has a negative shift, and runs over the winter.
struct SummerTime {
    static constexpr unsigned last_week = 5;

    /// The clocks change `minutes` after midnight UTC on the `week`th `weekday` of `month`. Sunday is 0.
    struct Change {
        unsigned month;
        unsigned week;
        unsigned weekday;
        int minutes;
    };

    Change start;
    Change end;
    Seconds shift;
};

/// An offset that holds from the end of the period before it.
struct OffsetPeriod {
    Instant end;
    Seconds offset;

    friend bool operator==(const OffsetPeriod&, const OffsetPeriod&) = default;
};

struct TimeZone {
    std::string name = "UTC"; ///< "Europe/Bratislava", or an offset such as "UTC+01:00"
    Seconds standard_offset{};
    const SummerTime* summer = nullptr; ///< Null if there is none
    /// In order. The standard offset and the summer time apply after the last one.
    std::vector<OffsetPeriod> periods{};

    [[nodiscard]] bool is_fixed() const { return summer == nullptr && periods.empty(); }
    [[nodiscard]] Seconds offset_at(Instant instant) const;
    [[nodiscard]] WallTime wall_time_at(Instant instant) const;
    /// Returns the instants at which the clocks show this time, earliest first. There are none if the clocks
    /// skip it, and two if they repeat it.
    [[nodiscard]] std::vector<Instant> instants_of(WallTime time) const;
};

/// The instant at which clocks that are `offset` ahead of UTC show `time`.
constexpr Instant to_instant(WallTime time, Seconds offset) {
    return Instant(time.time_since_epoch() - offset);
}

using OffsetSource = std::function<Seconds(Instant)>;

/// A zone without a name that follows `offset_at` from five weeks before `now` to a year after it, or up to
/// its fifth change.
TimeZone sample_zone(Instant now, const OffsetSource& offset_at);

} // namespace vzorce
