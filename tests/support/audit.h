// What must hold of every answer of every calculator. The `games` suite and the fuzzers both ask.
#pragma once

#include "core/calculator/calculator.h"
#include "core/calculator/scenario.h"

#include <optional>
#include <string>
#include <vector>

namespace vzorce::test {

/// A line for each thing that is wrong with the answer; empty if nothing is.
std::string audit(const Registry& registry, const Scenario& scenario, const Answer& answer);

/// The same for a refusal.
std::string audit(const Scenario& scenario, const Error& error);

/// Whether a slice of the calculator's job is sure to be short. One of a large battle takes seconds.
bool has_short_slices(const Scenario& scenario);

/// Works on this thread for at most `slices`. Returns whether that finished the job.
bool run_briefly(Job& job, int slices);

/// As calculate, but of a job only what its first slices give, and nothing if those may be long.
std::optional<Answer> calculate_briefly(const Scenario& scenario);

/// NaN unless the answer has that result, as a number.
double number_in(const Answer& answer, const Output& result);

/// One `{...}` of a text's pattern.
struct Placeholder {
    std::optional<int> argument; ///< Empty if it is malformed
    std::size_t plural_forms;
};

std::vector<Placeholder> placeholders_in(std::string_view pattern);

} // namespace vzorce::test
