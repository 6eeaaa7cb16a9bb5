#pragma once

#include "core/calculator/answer.h"

namespace vzorce::app {

/// Whether one of the answer's countdowns is in its last hour, in which the page shows each second.
bool counts_seconds(const Answer& answer, Seconds since_answer);

} // namespace vzorce::app
