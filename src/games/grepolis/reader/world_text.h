// Tells which of a world's files a text is, by its rows alone, and reads it.
#pragma once

#include "core/base/error.h"
#include "games/grepolis/world/table.h"

namespace vzorce::grepolis::reader {

/// It is empty if most of the first rows are of no such file. Otherwise a single row that is not fails it.
Result<std::optional<WorldTable>> read_world_text(std::string_view text);

} // namespace vzorce::grepolis::reader
