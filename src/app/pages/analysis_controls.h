// The controls that the sweep panel and the solve panel share.
#pragma once

#include "app/pages/controls.h"
#include "core/analysis/variables.h"

#include <optional>
#include <string>

namespace vzorce::app {

/// Returns the variable that the scenario names at `path`, if there is one.
std::optional<Variable> variable_at(Session& session, const Path& path);

/// Lists the numeric inputs. Choosing one sets `<request>.input` and clears the old range.
Choices variable_choices(Session& session, const Path& request, Text title);

/// A picker that sets `<request>.result`.
Node result_picker(Session& session, const Path& request, Text title);

/// Adds the fields `from` and `to`. Their placeholders show the range in use.
void add_range_fields(Session& session, Node& parent, const Path& request, double from, double to);

/// Puts the error at its field in the panel, or else at the panel's end.
void show_error(Session& session, Node& panel, const std::optional<Error>& error);

/// Writes the values into the scenario's inputs, as one edit. Those of the account are only tried.
void apply_values(Session& session, const std::vector<std::pair<Variable, double>>& values);

} // namespace vzorce::app
