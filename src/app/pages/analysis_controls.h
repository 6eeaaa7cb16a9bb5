// The controls that the sweep panel and the solve panel share.
#pragma once

#include "app/pages/controls.h"
#include "core/analysis/variables.h"

#include <optional>
#include <string>

namespace vzorce::app {

/// Returns the variable that the scenario names at `path`, if there is one.
std::optional<Variable> variable_at(const Session& state, const Path& path);

/// The variable's name, with a record by its own.
std::string name_of(const Session& state, const Variable& variable);

/// Removes a record of a list in the inputs. A sweep or a solve of one of its values goes with it, and that
/// of a later record stays with that record.
void remove_record(Session& session, const Path& record);

/// Returns "at_least" or "at_most", whichever a player usually wants of the result.
const char* natural_bound(const Session& state, const Output& result);

/// Lists the numeric inputs. Choosing one sets `<request>.input` and clears the old range.
Choices variable_choices(const Session& state, const Path& request, Text title);

/// Lists the numeric results. Choosing one sets `<request>.result`.
Choices result_choices(const Session& state, const Path& request);

/// Adds the fields `from` and `to`. Their placeholders show the range in use.
void add_range_fields(const Session& state, Node& parent, const Path& request, double from, double to);

/// Puts the error at its field in the panel, or else at the panel's end.
void show_error(const Session& state, Node& panel, const std::optional<Error>& error);

/// Writes the values into the scenario's inputs, as one edit. Those of the account are only tried.
void apply_values(Session& session, const std::vector<std::pair<Variable, double>>& values);

} // namespace vzorce::app
