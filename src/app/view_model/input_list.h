// A scenario's inputs in words, for comparing and for copying out.
#pragma once

#include "core/calculator/calculator.h"

#include <string>
#include <vector>

namespace vzorce::app {

struct ListedInput {
    std::string path;
    std::string value;
    bool profile;
};

/// Every value that was given, with a map's or a record's one by one. Pasted text is cut short.
std::vector<ListedInput> list_inputs(const Calculator& calculator, const Inputs& inputs, Language language);

/// One value that is no map and no record.
std::string show_value(const Calculator& calculator, const Input& input, const Value& value,
                       Language language);

/// What the input stands for when it is left out. Empty if that is no value.
std::string show_neutral(const Calculator& calculator, const Input& input, Language language);

} // namespace vzorce::app
