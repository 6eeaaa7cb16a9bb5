// Checks the invariants of any calculator's answer. The `games` suite and the fuzzers both use it.
#pragma once

#include "core/calculator/calculator.h"
#include "core/calculator/scenario.h"

#include <optional>
#include <string>
#include <vector>

namespace vzorce::test {

/// Returns a line for each problem with the answer, or an empty string.
std::string audit(const Registry& registry, const Scenario& scenario, const Answer& answer);

/// Checks an error in the same way.
std::string audit(const Scenario& scenario, const Error& error);

/// Whether a slice of the calculator's job is sure to be short. A slice of a large battle takes seconds.
bool has_short_slices(const Scenario& scenario);

/// Runs at most `slices` slices on this thread, and returns whether the job is then done.
bool run_briefly(Job& job, int slices);

/// Works like calculate, but runs only the first slices of a job. It returns nothing if those may be slow.
std::optional<Answer> calculate_briefly(const Scenario& scenario);

/// Returns NaN unless the answer has that result as a number.
double number_in(const Answer& answer, const Output& result);

/// One `{...}` of a text's pattern.
struct Placeholder {
    std::optional<int> argument; ///< Empty if it is malformed
    std::size_t plural_forms;
};

std::vector<Placeholder> placeholders_in(std::string_view pattern);

} // namespace vzorce::test
