// A scenario as the readable fragment of a URL:
//
//     #ogame.flight?from=3:22:1&ships.203=120&attackers~0.ships.204=5&sweep.input=research.115
//
// Inputs stand at the top level, beside `language`, `sweep`, `solve` and `compare` (a list of sets of
// inputs). A dot enters a map and `~index` a list. A key without `=` is an empty map or record, and `key~=`
// an empty list. In a long link, all that follows the `?` is packed behind a `~`.
#pragma once

#include "core/base/error.h"
#include "core/calculator/answer.h"

#include <string>
#include <string_view>

namespace vzorce {

/// Writes the fragment with its `#`, escaping whatever could break a link in a chat or a forum. Null is
/// written as blank text.
std::string write_link(const Json& scenario);

/// The same, but packed if it is too long to be read anyway and that makes it shorter.
std::string write_short_link(const Json& scenario);

/// Reads a fragment, with or without its `#`, or a whole URL. Every value comes back as text, and `inputs` is
/// always there. It does not check that the calculator or its inputs exist.
Result<Json> read_link(std::string_view link);

/// Whether it is one of our export files: a JSON object with the key "vzorce".
bool is_export(std::string_view text);

} // namespace vzorce
