// The current time and the time zone as inputs, which the page fills in from the device.
#pragma once

#include "core/calculator/inputs.h"
#include "core/time/clock.h"

namespace vzorce {

/// A game gives these two their labels, as it does for any input.
namespace clock_input {
inline constexpr auto now = input::line("now").from_device(DeviceValue::Now);
inline constexpr auto time_zone = input::line("time_zone").from_device(DeviceValue::TimeZone);
} // namespace clock_input

/// Reads the inputs in clock_input. If they are left out, the zone is UTC and the current time is unknown.
Result<Clock> read_clock(const Inputs& in);

} // namespace vzorce
