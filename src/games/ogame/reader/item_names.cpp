#include "games/ogame/reader/item_names.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"

#include <algorithm>
#include <map>
#include <vector>

namespace vzorce::embedded { std::string_view item_names(); }

namespace vzorce::ogame::reader {
namespace {

struct Name {
    std::size_t language; ///< The table's column
    int id;
    std::string_view english;
};

constexpr std::size_t english_column = 1;

const std::multimap<std::string, Name>& all_names() {
    static const auto names = [] {
        std::multimap<std::string, Name> all;
        for (const std::string_view line : split(embedded::item_names(), '\n')) {
            const auto cells = split(line, '\t');
            const auto id = read_digits(cells.front());
            for (std::size_t column = english_column; id && column < cells.size(); ++column) {
                if (!cells[column].empty()) {
                    all.emplace(fold(cells[column]), Name{column, *id, cells[english_column]});
                }
            }
        }
        return all;
    }();
    return names;
}

/// A stretch of the text that is a name in some languages.
struct Match {
    std::string_view text;
    std::vector<Name> names;
};

/// The longest name that the words end in. A tab may lie between two cells, or within a name.
std::optional<Match> match_end(std::string_view words) {
    constexpr std::size_t longest_name = 200;
    while (!words.empty()) {
        if (words.size() <= longest_name) {
            Match match{words, {}};
            for (auto [name, last] = all_names().equal_range(fold(words)); name != last; ++name) {
                match.names.push_back(name->second);
            }
            if (!match.names.empty()) {
                return match;
            }
        }
        words.remove_prefix(std::min(words.find('\t'), words.size() - 1) + 1);
    }
    return std::nullopt;
}

std::vector<Match> find_matches(std::string_view text) {
    std::vector<Match> matches;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("0123456789\r\n:"), text.size());
        if (std::optional<Match> match = match_end(trim(text.substr(0, end)))) {
            matches.push_back(std::move(*match));
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return matches;
}

} // namespace

std::optional<int> find_item(std::string_view name) {
    const auto found = all_names().lower_bound(fold(name));
    return found != all_names().end() && found->first == fold(name) ? std::optional(found->second.id)
                                                                    : std::nullopt;
}

std::string with_english_names(std::string_view text) {
    constexpr int min_matches = 2;
    const std::vector<Match> matches = find_matches(text);
    std::map<std::size_t, int> counts{{english_column, 0}};
    for (const Match& match : matches) {
        for (const Name& name : match.names) {
            ++counts[name.language];
        }
    }
    const auto [language, count] =
        *std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
    if (language == english_column || count < min_matches) {
        return std::string(text);
    }

    std::string translated;
    std::size_t copied = 0;
    for (const Match& match : matches) {
        if (const auto name = std::ranges::find(match.names, language, &Name::language);
            name != match.names.end()) {
            const auto start = static_cast<std::size_t>(match.text.data() - text.data());
            translated.append(text.substr(copied, start - copied)).append(name->english);
            copied = start + match.text.size();
        }
    }
    return translated.append(text.substr(copied));
}

} // namespace vzorce::ogame::reader
