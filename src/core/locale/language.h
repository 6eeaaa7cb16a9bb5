#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace vzorce {

/// German is only read, in pasted text and item names.
enum class Language : std::uint8_t { English, Slovak, Czech, German };

inline constexpr Language default_language = Language::English;

/// The languages that every text exists in.
inline constexpr std::array languages{Language::English, Language::Slovak, Language::Czech};
inline constexpr std::array read_languages{Language::English, Language::Slovak, Language::Czech,
                                           Language::German};

/// "en", "sk", "cs" or "de".
std::string_view code_of(Language language);

/// The one of `languages` that a tag such as "sk", "cs-CZ" or "sk_SK.UTF-8" names.
std::optional<Language> find_language(std::string_view tag);

} // namespace vzorce
