// Durations and points in time, in whole seconds.
#pragma once

#include "core/base/amount.h"

#include <chrono>

namespace vzorce {

using namespace std::chrono_literals;

using Seconds = std::chrono::seconds;
/// A point in time, the same in every time zone.
using Instant = std::chrono::sys_seconds;
/// A date and time as the clocks of some time zone show it.
using WallTime = std::chrono::local_seconds;

/// The result of an overflow. An Answer refuses it as too large.
inline constexpr Seconds saturated_duration{saturated};

constexpr bool fits(Seconds duration) {
    return fits(Amount{duration.count()});
}

constexpr Seconds saturating_add(Seconds a, Seconds b) {
    return Seconds(saturating_add(a.count(), b.count()));
}

constexpr Seconds saturating_multiply(Seconds duration, Amount factor) {
    return Seconds(saturating_multiply(duration.count(), factor));
}

} // namespace vzorce
