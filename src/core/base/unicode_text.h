// Compares what players type, whatever its case, accents and spacing.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce {

/// Takes the first character off a text that is not empty. Broken UTF-8 gives U+FFFD.
char32_t take_character(std::string_view& text);

void append_character(std::string& text, char32_t character);

/// Plain, no-break and thin spaces, tabs, line ends and the invisible marks that pasted text carries.
bool is_space(char32_t character);

/// In lower case and without its accent, for the Latin, Greek and Cyrillic alphabets.
char32_t fold(char32_t character);

/// Folds each character, writes ß as ss, and leaves single plain spaces between words.
std::string fold(std::string_view text);

std::string_view trim(std::string_view text);

/// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The start of a text, cut between characters, for quoting it in a message.
std::string excerpt(std::string_view text);

/// The candidate that the fewest edits turn `word` into; empty if there are none.
std::string_view nearest(std::string_view word, std::span<const std::string_view> candidates);

} // namespace vzorce
