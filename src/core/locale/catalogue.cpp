#include "core/locale/catalogue.h"

#include "core/base/json.h"
#include "core/base/unicode_text.h"
#include "core/locale/built_in.h"

#include <functional>
#include <map>
#include <string>
#include <tuple>

namespace vzorce {
namespace {

constexpr std::string_view aliases_suffix = ".aliases";

/// Each key's patterns, by language. No string ever moves, so views of them stay valid.
using Patterns = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Takes each text as the parser meets it. An ordered object of thousands of keys would be slow to build.
void read_catalogues(std::string_view json, Patterns& patterns) {
    constexpr int language_depth = 1;
    constexpr int text_depth = 3;
    std::optional<Language> language;
    std::string key;
    const auto take = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (event == Json::parse_event_t::key && depth == language_depth) {
            language = find_read_language(text_of(parsed));
        } else if (event == Json::parse_event_t::key && depth == text_depth) {
            key = text_of(parsed);
        } else if (event == Json::parse_event_t::value && depth == text_depth && language) {
            std::string& pattern = patterns.try_emplace(key, read_languages().size())
                                       .first->second[static_cast<std::size_t>(*language)];
            if (pattern.empty()) {
                pattern = text_of(parsed);
            }
        }
        return depth < text_depth;
    };
    std::ignore = Json::parse(json, take);
}

Patterns& all_patterns() {
    static Patterns all = [] {
        Patterns built_in;
        read_catalogues(embedded::catalogues(), built_in);
        return built_in;
    }();
    return all;
}

} // namespace

void add_catalogues(std::string_view json) {
    read_catalogues(json, all_patterns());
}

Text find_text(std::string_view key) {
    const auto entry = all_patterns().find(key);
    return entry != all_patterns().end() ? Text{entry->first} : Text{};
}

std::string_view pattern_of(Text text, Language language) {
    const auto entry = all_patterns().find(text.key);
    return entry != all_patterns().end() ? entry->second[static_cast<std::size_t>(language)]
                                         : std::string_view{};
}

Language language_with(Text text, Language wanted) {
    return wanted == default_language || !pattern_of(text, wanted).empty() ? wanted : default_language;
}

std::vector<std::string_view> aliases_of(Text text) {
    const Text list = find_text(std::string(text.key).append(aliases_suffix));
    std::vector<std::string_view> aliases;
    for (const Language language : read_languages()) {
        for (const std::string_view alias : split(pattern_of(list, language), '|')) {
            if (!alias.empty()) {
                aliases.push_back(trim(alias));
            }
        }
    }
    return aliases;
}

std::vector<Text> all_texts() {
    std::vector<Text> texts;
    for (const auto& [key, patterns] : all_patterns()) {
        if (!key.ends_with(aliases_suffix)) {
            texts.push_back({key});
        }
    }
    return texts;
}

} // namespace vzorce
