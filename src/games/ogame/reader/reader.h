// Reads the game's own pages and the add-ons' exports. It needs large libraries and tables, so the page loads
// it only when something is pasted.
#pragma once

#include "core/base/error.h"

#include <string>
#include <string_view>

namespace vzorce::ogame::reader {

/// Converts a page, its copy or an export to its facts, one line of JSON for each. Plain text stays as it is,
/// except that it gets English names.
Result<std::string> convert(std::string_view pasted);

/// Lets the paste box and the raid list use `convert`.
void install();

} // namespace vzorce::ogame::reader
