// Edits JSON of any shape: what a link or an old save holds cannot be trusted to be what the page expects.
#pragma once

#include "core/base/json.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::app {

/// Keys of objects, and indexes of lists.
using Path = std::vector<std::string>;

Path path_of(std::string_view dotted);
std::string dotted(const Path& path);
Path operator/(Path path, std::string_view part);

/// Null if there is nothing.
const Json& at(const Json& json, const Path& path);

/// Makes objects of whatever stands in the way. Null removes the entry.
void put(Json& json, std::span<const std::string> path, Json value);

/// `theirs`, with the changes that lead from `base` to `mine`. Where both changed a value, mine stands.
Json merge_changes(const Json& base, const Json& mine, const Json& theirs);

/// Leaves of two objects only what differs, which is all that merge_changes needs of `base` and `mine`.
void drop_common(Json& a, Json& b);

/// For JSON that the program itself holds, such as an example.
Json parse_own(std::string_view text);

} // namespace vzorce::app
