// What the sweep and the solve panels share: choosing an input and a result.
#pragma once

#include "app/pages/controls.h"
#include "core/analysis/variables.h"

#include <optional>
#include <string>

namespace vzorce::app {

/// The one that the scenario names at `path`.
std::optional<Variable> variable_at(Session& session, const Path& path);

/// Every number among the inputs. Choosing one sets `<request>.input` and drops the old range.
Choices variable_choices(Session& session, const Path& request, Text title);

/// Sets `<request>.result`.
Node result_picker(Session& session, const Path& request, Text title);

/// The fields `from` and `to`, which show the range in use until they are filled in.
void add_range_fields(Session& session, Node& parent, const Path& request, double from, double to);

/// Puts the error at its field in the panel, or else at the panel's end.
void show_error(Session& session, Node& panel, const std::optional<Error>& error);

/// Makes the values the scenario's own.
void adopt(Session& session, const std::vector<std::pair<Variable, double>>& values);

} // namespace vzorce::app
