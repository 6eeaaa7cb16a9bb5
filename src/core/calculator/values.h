// Turns a scenario's inputs into checked values, and back.
#pragma once

#include "core/base/error.h"
#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"

#include <string>
#include <vector>

namespace vzorce {

struct ParsedInputs {
    Inputs inputs; ///< Invalid inputs count as left out
    std::vector<Error> errors;
};

/// Any value may be given as the text that a player would type. Null and blank text count as left out.
ParsedInputs read_inputs(const Form& form, const Json& json, Language language);

/// Reads a single value, or one entry of a map or a list. The error names no input.
Result<Value> read_single(const Input& input, const Json& json, Language language);

/// Writes JSON that read_inputs reads back in any language.
Json write_inputs(const Inputs& inputs);
Json write_value(const Input& input, const Value& value);

} // namespace vzorce
