// Formats a scenario's inputs for the comparison table and for the text export.
#pragma once

#include "core/calculator/calculator.h"

#include <string>
#include <vector>

namespace vzorce::app {

struct ListedInput {
    std::string path;
    std::string value;
    bool from_account;
};

/// Lists every given value, with one entry for each value in a map or a record. Pasted text is truncated.
std::vector<ListedInput> list_inputs(const Calculator& calculator, const Inputs& inputs, Language language);

/// Formats a value that is not a map or a list of records.
std::string format_input_value(const Calculator& calculator, const Input& input, const Value& value,
                               Language language);

/// Formats the input's default value. Returns an empty string if it has none.
std::string format_default_value(const Calculator& calculator, const Input& input, Language language);

} // namespace vzorce::app
