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

/// A labelled value of a copied text.
struct Fact {
    std::string label;
    std::string value;
    std::string remark{};
    bool headline = false;
};

/// It stands between the entries of a map, and between the values of a record.
inline constexpr std::string_view entry_separator = " · ";

/// Describes the inputs with one fact for each value, map or record. It leaves out pasted text, whose content
/// the tables show, and the neutral values of records and of folded sections.
std::vector<Fact> describe_inputs(const Calculator& calculator, const Inputs& inputs, Language language);

/// Lists every given value, with one entry for each value in a map or a record. Pasted text is truncated.
std::vector<ListedInput> list_inputs(const Calculator& calculator, const Inputs& inputs, Language language);

/// Formats a value that is not a map or a list of records.
std::string format_input_value(const Calculator& calculator, const Input& input, const Value& value,
                               Language language);

/// Formats the input's default value. Returns an empty string if it has none.
std::string format_default_value(const Calculator& calculator, const Input& input, Language language);

} // namespace vzorce::app
