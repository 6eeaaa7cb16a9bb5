// The rules and zones of the IANA time zone database, release 2025b.
#pragma once

#include "core/time/time_zone.h"

#include <chrono>
#include <cstdint>
#include <span>
#include <string_view>

namespace vzorce {

struct SummerTime {
    static constexpr unsigned last_week = 5;

    /// The clocks change so many minutes after the midnight that begins a month's `week`th `weekday`.
    struct Change {
        unsigned month;
        unsigned week;
        std::chrono::weekday weekday;
        int minutes;
    };
    enum class TimeBase : std::uint8_t { Utc, StandardTime };

    Change start;
    Change end;
    TimeBase time_base;
    Seconds shift = 1h;
};

/// Places of one region whose clocks agree.
struct ZoneGroup {
    std::string_view region;
    int standard_minutes;
    const SummerTime* summer;
    std::string_view places; ///< Parted by spaces
};

std::span<const ZoneGroup> zone_groups();

} // namespace vzorce
