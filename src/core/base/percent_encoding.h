#pragma once

#include <string>
#include <string_view>

namespace vzorce {

/// For ASCII, whatever the locale.
bool is_alphanumeric(char c);

/// Keeps letters, digits and the `allowed` punctuation. Punctuation at the end is escaped too, because chats
/// leave it out of a link.
std::string percent_encode(std::string_view text, std::string_view allowed);

/// A percent sign without two hexadecimal digits stands for itself.
std::string percent_decode(std::string_view text);

} // namespace vzorce
