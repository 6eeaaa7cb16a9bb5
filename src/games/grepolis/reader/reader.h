// Reads the files that a world publishes. It needs zlib, so the page loads it only when a file is dropped.
#pragma once

#include "core/base/error.h"

#include <string>
#include <string_view>

namespace vzorce::grepolis::reader {

/// Converts a file, packed or not, to the bytes of its WorldTable. They are empty if it is no world's file.
Result<std::string> convert(std::string_view file);

/// Lets the world's page use `convert`.
void install();

} // namespace vzorce::grepolis::reader
