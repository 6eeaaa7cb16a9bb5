// Time zones and offsets as text, which is how a scenario holds them.
#pragma once

#include "core/base/error.h"
#include "core/time/time_zone.h"

#include <optional>
#include <string>
#include <string_view>

namespace vzorce {

struct ParsedZone {
    TimeZone zone;
    std::optional<Seconds> stated_offset{}; ///< The offset that was written in round brackets
    bool name_unknown = false;              ///< If so, the zone has the stated offset all year
};

/// Reads Europe/Bratislava, Bratislava, CET, UTC+1, -03:30 or "Europe/Bratislava (UTC+01:00)". Blank text
/// means UTC. Offsets in square brackets replace all that is known of the name:
/// "America/Vancouver [UTC-08:00; UTC-07:00 from 2027-03-14 10:00Z]".
Result<ParsedZone> read_time_zone(std::string_view text);

/// Writes a device's zone. Its offsets are spelt out unless the table has the same ones under that name.
std::string write_device_zone(std::string_view name, Instant now, const OffsetSource& offset_at);

/// Reads Z, UTC, GMT+1, +01:00, -0330 or +5:45. It is empty if the text is not an offset.
std::optional<Seconds> read_utc_offset(std::string_view text);

/// Writes 2026-03-29.
std::string write_date(std::chrono::year_month_day date);

/// Writes 2026-03-29 07:30:00 UTC+02:00, which means the same in every language and time zone.
std::string write_instant(Instant instant, const TimeZone& zone);

/// Writes UTC or UTC+01:00.
std::string format_utc_offset(Seconds offset);

} // namespace vzorce
