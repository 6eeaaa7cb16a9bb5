// Reads and writes JSON without exceptions, and within the limits on size and nesting.
#pragma once

#include "core/base/error.h"
#include "core/base/json_fwd.h"

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

namespace vzorce {

/// Fails if the text is too long, too deeply nested or has too many keys for parse_json.
Result<void> check_limits(std::string_view text);
Result<Json> parse_json(std::string_view text);

/// Writes one line unless an indent is given. Invalid UTF-8 becomes U+FFFD.
std::string write_json(const Json& json, int indent = -1);

/// Returns null if `json` is not an object or lacks the key.
const Json& member(const Json& json, std::string_view key);

/// Returns an empty view if `json` is not a string.
std::string_view text_of(const Json& json);

/// Whether the value counts as left out: it is null, or a string of only spaces.
bool is_blank(const Json& json);
/// Makes an integer where possible, so that 60 is not written as 60.0. Returns null for NaN and infinity.
Json json_number(double number);

} // namespace vzorce
