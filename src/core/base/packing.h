// Compresses a text into characters that a link can hold: zlib's format in base64, with - and . for + and /.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace vzorce {

/// The text must not be empty. The result ends in a letter or a digit, so a chat does not take its end for
/// punctuation.
std::string pack(std::string_view text);

/// Returns nothing if the packed text is damaged, is cut short, or holds more than `max_bytes`. Whatever
/// follows its end is ignored.
std::optional<std::string> unpack(std::string_view packed, std::size_t max_bytes);

} // namespace vzorce
