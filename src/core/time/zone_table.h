// The zones of the IANA time zone database, which a browser does not offer to WebAssembly.
#pragma once

#include "core/time/time_zone.h"

#include <optional>
#include <string_view>

namespace vzorce {

/// Takes Europe/Bratislava or Bratislava, whatever its case and accents.
std::optional<TimeZone> find_zone(std::string_view name);

} // namespace vzorce
