// A calculator with its inputs, as links, saved state, tests and scripts give it. docs/scenarios.md describes
// the format.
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

/// Finds a calculator by its id. The error suggests the nearest id.
Result<const Calculator*> read_calculator(const Json& json, const Registry& registry);

/// Returns the scenario's language if it names a known one, and otherwise English.
Language language_of(const Json& scenario);

} // namespace vzorce
