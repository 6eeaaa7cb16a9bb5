// Paths into the saved state, and functions that add entries to it. docs/saving.md describes the format.
#pragma once

#include "app/state/json_edit.h"
#include "core/calculator/calculator.h"

#include <string>
#include <string_view>

namespace vzorce::app {

Path page_path(const Calculator& calculator);
Path profiles_path(const Game& game);

/// Appends a number to the name if it is taken. Returns the name that was used.
std::string insert_named(Json& state, const Path& collection, std::string_view name, Json value);
/// Like insert_named, but reuses an entry that has the same name and value.
std::string insert_named_once(Json& state, const Path& collection, std::string_view name, const Json& value);

/// Adds an export's profiles and scenarios to those of `state`. The export's pages, settings and active
/// profiles replace the existing ones.
void merge_export(Json& state, Json& active_profiles, const Json& exported);

/// The first edit of a page or a profile saves a whole copy of its example. This adds the same example to
/// `before`, so that undoing the edit reverts only the value that it changed.
void fill_in_examples(Json& before, const Json& after, const Registry& registry);

} // namespace vzorce::app
