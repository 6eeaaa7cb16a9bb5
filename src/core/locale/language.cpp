#include "core/locale/language.h"

#include "core/base/json.h"
#include "core/base/unicode_text.h"
#include "core/locale/built_in.h"

#include <algorithm>

namespace vzorce {
namespace {

constexpr std::array<std::string_view, std::tuple_size_v<Spellings>> word_keys{
    "thousand", "million", "billion",   "week",  "day",      "hour",
    "minute",   "second",  "yes",       "no",    "now",      "in",
    "at",       "o_clock", "yesterday", "today", "tomorrow", "day_after_tomorrow"};

void add_spellings(Spellings& spellings, const Json& words) {
    for (std::size_t word = 0; word < word_keys.size(); ++word) {
        const std::string folded = fold(text_of(member(words, word_keys[word])));
        for (const std::string_view spelling : split(folded, ' ')) {
            if (!spelling.empty()) {
                spellings[word].emplace_back(spelling);
            }
        }
    }
}

Locale read_locale(const std::string& code, const Json& record) {
    const auto field = [&](std::string_view key) { return std::string(text_of(member(record, key))); };
    Locale locale{.code = code,
                  .input_only = member(record, "input_only") == true,
                  .decimal_mark = field("decimal_mark"),
                  .group_mark = field("group_mark"),
                  .percent_suffix = field("percent_suffix"),
                  .csv_separator = field("csv_separator")};
    for (const Json& rule : member(record, "plurals")) {
        locale.plurals.push_back(PluralRule::parse(text_of(rule)).value());
    }
    add_spellings(locale.own_words, member(record, "own_words"));
    return locale;
}

struct Locales {
    std::vector<Locale> records;
    std::vector<Language> shown;
    std::vector<Language> read;
    Spellings words;
};

Locales read_locales() {
    Locales all;
    const Json records = parse_json(embedded::locales()).value();
    for (const auto& [code, record] : records.items()) {
        all.read.push_back(static_cast<Language>(all.records.size()));
        all.records.push_back(read_locale(code, record));
        if (!all.records.back().input_only) {
            all.shown.push_back(all.read.back());
        }
        add_spellings(all.words, member(record, "words"));
    }
    return all;
}

const Locales& all_locales() {
    static const Locales all = read_locales();
    return all;
}

} // namespace

const Locale& locale_of(Language language) {
    return all_locales().records[static_cast<std::size_t>(language)];
}

std::string_view code_of(Language language) {
    return locale_of(language).code;
}

std::span<const Language> languages() {
    return all_locales().shown;
}

std::span<const Language> read_languages() {
    return all_locales().read;
}

std::optional<Language> find_language(std::string_view tag) {
    std::string wanted = fold(tag.substr(0, tag.find('.')));
    std::ranges::replace(wanted, '_', '-');
    // A language of the same region is the best, and else any that the tag's first part names.
    const auto first_part = [](std::string_view code) { return code.substr(0, code.find('-')); };
    std::optional<Language> found;
    for (const Language language : languages()) {
        const std::string code = fold(code_of(language));
        if (code == wanted) {
            return language;
        }
        if (!found && first_part(code) == first_part(wanted)) {
            found = language;
        }
    }
    return found;
}

std::optional<Language> find_read_language(std::string_view code) {
    const auto found = std::ranges::find(read_languages(), code, code_of);
    return found != read_languages().end() ? std::optional(*found) : std::nullopt;
}

std::span<const std::string> spellings_of(Word word) {
    return all_locales().words[static_cast<std::size_t>(word)];
}

bool means(std::string_view folded, Word word, Language language) {
    const auto has = [folded](std::span<const std::string> spellings) {
        return std::ranges::find(spellings, folded) != spellings.end();
    };
    return has(spellings_of(word)) || has(locale_of(language).own_words[static_cast<std::size_t>(word)]);
}

} // namespace vzorce
