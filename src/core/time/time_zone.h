// Time zones as yearly rules, since a browser offers no time zone database to WebAssembly.
#pragma once

#include "core/base/duration.h"
#include "core/base/error.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce {

struct SummerTime;

struct TimeZone {
    std::string name = "UTC"; ///< "Europe/Bratislava", or an offset such as "UTC+01:00"
    Seconds standard_offset{};
    const SummerTime* summer = nullptr; ///< Today's rule, applied to every year

    [[nodiscard]] Seconds offset_at(Instant instant) const;
    [[nodiscard]] WallTime wall_time_at(Instant instant) const;
    /// When its clocks show this time, earliest first: never if they skip it, twice if they repeat it.
    [[nodiscard]] std::vector<Instant> instants_of(WallTime time) const;
};

/// The instant at which clocks that are `offset` ahead of UTC show `time`.
constexpr Instant to_instant(WallTime time, Seconds offset) {
    return Instant(time.time_since_epoch() - offset);
}

struct ParsedZone {
    TimeZone zone;
    std::optional<Seconds> stated_offset{}; ///< The one in brackets
    bool name_unknown = false;              ///< So the zone is that offset all year
};

/// Europe/Bratislava, Bratislava, CET, UTC+1, -03:30 or "Europe/Bratislava (UTC+01:00)". Blank is UTC.
Result<ParsedZone> read_time_zone(std::string_view text);

/// Z, UTC, GMT+1, +01:00, -0330 or +5:45.
std::optional<Seconds> read_utc_offset(std::string_view text);

/// UTC, or UTC+01:00.
std::string format_utc_offset(Seconds offset);

} // namespace vzorce
