// Shows when a plan's steps happen.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/form.h"
#include "core/time/clock.h"

namespace vzorce::ogame {

/// The date and time at which a plan is finished.
inline constexpr Output done_at{"done_at"};

Section clock_section();

/// The clock time that long from now, or else the duration itself if the present is unknown.
Quantity moment_after(Seconds elapsed, const Clock& clock);

/// Sets the result to the time that long from now, if the present is known and the date is less than a
/// century away.
void set_moment(const Output& output, Seconds elapsed, const Clock& clock, Answer& out);

} // namespace vzorce::ogame
