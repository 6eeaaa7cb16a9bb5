// Evaluates scenarios through JSON, as a script would.
#pragma once

#include "core/base/json.h"
#include "core/calculator/calculator.h"

#include <string_view>

namespace vzorce::test {

/// The answer as JSON, with `results` or `error`. `inputs` is JSON text.
Json ask(const Game& game, std::string_view calculator, std::string_view inputs);
Json ask(const Game& game, const Json& scenario);

/// The `results` of an answer that must not be an error.
Json results_of(const Game& game, std::string_view calculator, std::string_view inputs);

/// The `error.input` of an answer that must be an error.
std::string refusal_of(const Game& game, std::string_view calculator, std::string_view inputs);

/// The scenarios of a .jsonl file below tests/.
std::vector<Json> read_scenarios(std::string_view file);

/// The rows of a .csv or .tsv file below tests/, each as an object of strings keyed by the header.
std::vector<Json> read_rows(std::string_view file);

/// Checks the `expect` of every scenario in the file that asks this calculator, and returns how many did.
int check_cases(const Game& game, std::string_view file, std::string_view calculator);

} // namespace vzorce::test
