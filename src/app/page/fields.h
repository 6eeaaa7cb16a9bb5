// The controls for one declared input.
#pragma once

#include "app/page/controls.h"

#include <span>
#include <string>
#include <vector>

namespace vzorce::app {

inline bool is_map(const Input& input) {
    return input.kind == Kind::Counts || input.kind == Kind::Percents;
}

/// The message of the error at exactly this path, if there is one.
std::string error_at(Session& session, const Path& path);
/// Whether there is an error at this path or below it.
bool has_error(Session& session, const Path& path);

/// Whether the page asks for it. `scope` holds it and its neighbours.
bool is_shown(Session& session, const Field& field, const Inputs& scope, const Path& path);

/// For an input that is no map and no list of records. A `compact` choice is never laid out as segments.
Node single_control(Session& session, const Input& input, const Path& path, bool compact = false);

/// The items that get a row: the field's own, and any that one of the maps at `paths` has an entry for.
std::vector<const Item*> shown_items(Session& session, const Field& field, std::span<const Path> paths);
Node item_control(Session& session, const Input& input, const Path& map, const Item& item);
/// Adds a button that gives the map at `path` a row for one more item, if any is left.
void add_item_button(Session& session, Node& parent, const Field& field, const Path& path,
                     std::span<const Item* const> shown);

/// Adds the controls of every section. `path` leads to the object that holds the inputs.
void add_sections(Session& session, Node& parent, const Inputs& scope, const Path& path);
Node records_control(Session& session, const Field& field, const Inputs& scope, const Path& path);

} // namespace vzorce::app
