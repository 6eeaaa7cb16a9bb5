// The present and the time zone as inputs, which the page fills in from the device.
#pragma once

#include "core/calculator/inputs.h"
#include "core/time/clock.h"

namespace vzorce {

/// A game gives these two their labels, as it does for any input.
namespace clock_input {
inline constexpr auto now = input::line("now").from_device(DeviceValue::Now);
inline constexpr auto time_zone = input::line("time_zone").from_device(DeviceValue::TimeZone);
} // namespace clock_input

/// From the inputs of clock_input. Left out, the zone is UTC and there is no present.
Result<Clock> read_clock(const Inputs& in);

} // namespace vzorce
