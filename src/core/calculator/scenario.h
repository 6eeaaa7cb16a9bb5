// One question, as links, saved state, tests and scripts put it. docs/scenarios.md describes the format.
#pragma once

#include "core/base/error.h"
#include "core/calculator/calculator.h"

namespace vzorce {

struct Scenario {
    const Calculator* calculator;
    Inputs inputs;
    Language language = default_language;
};

/// Reads `calculator`, `inputs` and `language`.
Result<Scenario> read_scenario(const Json& json, const Registry& registry);

/// By its id. The error suggests the nearest.
Result<const Calculator*> read_calculator(const Json& json, const Registry& registry);

/// The scenario's language if it names one that exists, else English.
Language language_of(const Json& scenario);

} // namespace vzorce
