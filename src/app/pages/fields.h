// The controls for one declared input.
#pragma once

#include "app/pages/controls.h"

#include <span>
#include <string>
#include <vector>

namespace vzorce::app {

/// The id of the button that adds to the map or the list at `path`.
inline std::string add_button_id(const Path& path) {
    return "add." + id_of(path);
}

/// Returns the error's message, after the name of its field.
std::string describe_error(const Session& state, const Error& error);
/// Whether the error only asks for a value that the player has not given yet.
bool is_lacking(const Session& state, const Error& error);
/// The message of the error at exactly this path, if there is one.
std::string error_at(const Session& state, const Path& path);
/// Whether there is an error at this path or below it.
bool has_error(const Session& state, const Path& path);

/// The control for an input that is not a map or a list of records. A `compact` choice is always a picker.
Node single_control(const Session& state, const Input& input, const Path& path, bool compact = false);

/// An empty group for a map or a list, headed by its label unless its section's title says the same.
Node field_group(const Session& state, const Input& input, const Path& path, std::string_view section_title);

/// Returns the items that get a row: those that the field declares, and those in any of the maps at `paths`.
std::vector<const Item*> shown_items(const Session& state, const Field& field, std::span<const Path> paths);
/// Whether the record, whose map lies at `map`, shows the item.
bool suits_record(const Session& state, const Field& field, const Inputs& record, const Path& map,
                  const Item& item);
Node item_control(const Session& state, const Input& input, const Path& map, const Item& item);
/// Adds a button that gives the map at `path` a row for one more item, if any is left.
void add_item_button(const Session& state, Node& parent, const Field& field, const Path& path,
                     std::span<const Item* const> shown);

/// Returns the section's fields that are relevant or invalid. `path` leads to the object that holds the
/// inputs.
std::vector<const Field*> shown_fields(const Session& state, const Section& section, const Inputs& scope,
                                       const Path& path);
/// Adds the controls of every section.
void add_sections(const Session& state, Node& parent, const Inputs& scope, const Path& path);

} // namespace vzorce::app
