// The calculators' declarations, as lists and as documents.
#pragma once

#include "core/calculator/calculator.h"

#include <string>
#include <vector>

namespace vzorce::test {

struct Declared {
    std::string path; ///< "level", or inside a record "attackers.N.ships"
    const Input* input;
    const Field* field; ///< Null if the page does not ask for it
};

/// Lists the form's inputs, including those inside records.
std::vector<Declared> inputs_of(const Form& form);

/// Writes the text of docs/calculators.md.
std::string write_reference(const Registry& registry);

/// A line for each name that scenarios, links and saved state rely on, with its kind and default.
std::string write_names(const Registry& registry);

} // namespace vzorce::test
