// Where the saved state keeps things, and how those with a name are put there. docs/saving.md has the format.
#pragma once

#include "app/state/json_edit.h"
#include "core/calculator/calculator.h"

#include <string>
#include <string_view>

namespace vzorce::app {

Path page_of(const Calculator& calculator);
Path profiles_of(const Game& game);

/// A name that is taken gets a number. Returns the name that the value got.
std::string insert_named(Json& state, const Path& shelf, std::string_view name, Json value);
/// As shelve, but does not put the same value under the same name again.
std::string insert_named_once(Json& state, const Path& shelf, std::string_view name, const Json& value);

/// Adds an export's profiles and scenarios beside those of `state`, and takes over its pages, its settings
/// and its choice of `active_profiles`.
void merge_export(Json& state, Json& active_profiles, const Json& exported);

/// A page or a profile is first written down, whole, by its first edit. Undoing that edit must take back only
/// the value that it changed, so `before` gets the example that it stood for.
void spell_out_examples(Json& before, const Json& after, const Registry& registry);

} // namespace vzorce::app
