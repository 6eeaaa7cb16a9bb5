// JSON without exceptions, and within the limits on size and nesting.
#pragma once

#include "core/base/error.h"
#include "core/base/json_fwd.h"

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

namespace vzorce {

/// Whether parse_json would take a text of this size and shape.
Result<void> check_limits(std::string_view text);
Result<Json> parse_json(std::string_view text);

/// On one line, unless indented. Broken UTF-8 becomes U+FFFD.
std::string write_json(const Json& json, int indent = -1);

/// Null if `json` is no object or lacks the key.
const Json& member(const Json& json, std::string_view key);

/// Empty if it is no string.
std::string_view text_of(const Json& json);

/// Null, or text of spaces alone: a value that was left out.
bool is_blank(const Json& json);
/// Whole where it can be, so that 60 is not written 60.0. Null if it is not finite.
Json json_number(double number);

} // namespace vzorce
