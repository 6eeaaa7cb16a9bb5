// Writes an answer as JSON for scripts. docs/scenarios.md describes the format.
#pragma once

#include "core/base/error.h"
#include "core/calculator/calculator.h"

namespace vzorce {

/// Writes only the error if the answer was refused.
Json write_answer(const Calculator& calculator, const Answer& answer, Language language);
Json write_error(const Error& error, Language language);

} // namespace vzorce
