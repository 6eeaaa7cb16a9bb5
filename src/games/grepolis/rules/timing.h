// The night bonus's hours, and recalling a command so that it is home on the second.
#pragma once

#include "core/calculator/steps.h"
#include "core/time/time_zone.h"

#include <cstdint>

namespace vzorce::grepolis {

/// A command can be cancelled for this long after it left.
inline constexpr Seconds cancel_window = 600s;

/// Hours of the day. The night may run over midnight, and there is none if they are the same.
struct NightHours {
    Amount start = 0;
    Amount end = 0;
};

enum class Night : std::uint8_t { No, Possibly, Yes };

/// Whether an arrival falls into the night, if the game moves it by up to `shift`, which is below half an
/// hour.
Night night_at(Instant arrival, Seconds shift, NightHours hours, const TimeZone& zone);

/// Cancelled troops take as long to return as they were away. Returns the time from leaving to cancelling for
/// troops that leave at least `before` an attack, and are home exactly `after` it.
Seconds time_until_recall(Seconds before, Seconds after, Steps steps = {});

} // namespace vzorce::grepolis
