// Edits JSON of any shape, as a link or an old saved state may not have the expected structure.
#pragma once

#include "core/base/json.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce {

/// A sequence of object keys and array indexes.
using Path = std::vector<std::string>;

Path path_of(std::string_view dotted);
std::string dotted(const Path& path);
Path operator/(Path path, std::string_view part);

/// Returns JSON null if the path does not exist.
const Json& at(const Json& json, const Path& path);

/// Sets the value, and replaces any non-object along the path with an object. A null value removes the entry.
void put(Json& json, std::span<const std::string> path, Json value);

/// Sets every value that the patch has, at any depth.
void put_all(Json& json, const Json& patch);

/// Makes `to` a copy of `from`, and returns whether it was not one. What is the same already stays in place,
/// which for a large document is several times as quick as an assignment.
bool copy_changes(const Json& from, Json& to);

/// A three-way merge: applies the changes from `base` to `mine` onto `theirs`. In a conflict, `mine` wins.
Json merge_changes(const Json& base, const Json& mine, const Json& theirs);

/// Removes the entries that are equal in both objects. merge_changes needs only the rest of `base` and
/// `mine`.
void drop_common(Json& a, Json& b);

/// Parses JSON that is compiled into the program, such as an example. It must be valid.
Json parse_trusted(std::string_view text);

} // namespace vzorce
