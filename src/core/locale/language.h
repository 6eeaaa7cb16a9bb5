// The languages, and the conventions of each. They come from locales/locales.json: see docs/languages.md.
#pragma once

#include "core/locale/plural_rule.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce {

/// An index into the locales.
enum class Language : std::uint8_t {};

/// English. Its texts stand in for those that another language lacks.
inline constexpr Language default_language{0};

/// What a word in a typed number, duration, flag or time can mean.
enum class Word : std::uint8_t {
    Thousand,
    Million,
    Billion,
    Week,
    Day,
    Hour,
    Minute,
    Second,
    Yes,
    No,
    Now,
    In,
    At,
    OClock,
    Yesterday,
    Today,
    Tomorrow,
    DayAfterTomorrow,
};

/// The folded spellings of each Word.
using Spellings = std::array<std::vector<std::string>, static_cast<std::size_t>(Word::DayAfterTomorrow) + 1>;

struct Locale {
    std::string code;        ///< "sk" or "pt-BR"
    bool input_only = false; ///< It is read in pasted text and item names, but the page is never shown in it
    std::string decimal_mark;
    std::string group_mark;
    std::string percent_suffix;
    std::string csv_separator;
    /// One for each plural form but the last, which takes all other numbers.
    std::vector<PluralRule> plurals;
    /// Most words are read whatever the player's language is. These mean something else in another.
    Spellings own_words;
};

const Locale& locale_of(Language language);
std::string_view code_of(Language language);

/// Those that the page can be shown in.
std::span<const Language> languages();
/// With those that are only read.
std::span<const Language> read_languages();

/// The one of `languages()` that a tag such as "sk", "cs-CZ" or "sk_SK.UTF-8" names.
std::optional<Language> find_language(std::string_view tag);
/// The one of `read_languages()` with exactly this code.
std::optional<Language> find_read_language(std::string_view code);

/// The folded spellings of all languages.
std::span<const std::string> spellings_of(Word word);
/// Whether a folded text is this word to a player who uses `language`.
bool means(std::string_view folded, Word word, Language language = default_language);

} // namespace vzorce
