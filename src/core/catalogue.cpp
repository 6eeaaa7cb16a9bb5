#include "core/catalogue.h"

#include "core/words.h"

#include <algorithm>

namespace vzorce {

namespace embedded {
std::string_view catalogue();
} // namespace embedded

namespace {

struct Entry {
    std::string_view key;
    std::array<std::string_view, read_languages.size()> patterns{};
    std::string_view aliases{};
};

void read_line(std::string_view line, Entry& entry) {
    const std::size_t equals = line.find(" = ");
    if (equals == std::string_view::npos) {
        return;
    }
    const std::string_view name = line.substr(0, equals);
    const std::string_view value = line.substr(equals + 3);
    if (name == "also") {
        entry.aliases = value;
    }
    for (const Language language : read_languages) {
        if (name == code_of(language)) {
            entry.patterns[static_cast<std::size_t>(language)] = value;
        }
    }
}

const std::vector<Entry>& entries() {
    static const std::vector<Entry> sorted = [] {
        std::vector<Entry> read;
        for (std::string_view line : split(embedded::catalogue(), '\n')) {
            line = line.substr(0, line.find_last_not_of(" \r") + 1);
            if (line.starts_with('[') && line.ends_with(']')) {
                read.push_back({line.substr(1, line.size() - 2)});
            } else if (!read.empty()) {
                read_line(line, read.back());
            }
        }
        std::ranges::sort(read, {}, &Entry::key);
        return read;
    }();
    return sorted;
}

const Entry* find_entry(std::string_view key) {
    const auto entry = std::ranges::lower_bound(entries(), key, {}, &Entry::key);
    return entry != entries().end() && entry->key == key ? &*entry : nullptr;
}

} // namespace

Text find_text(std::string_view key) {
    const Entry* entry = find_entry(key);
    return entry != nullptr ? Text{entry->key} : Text{};
}

std::string_view pattern_of(Text text, Language language) {
    const Entry* entry = find_entry(text.key);
    return entry != nullptr ? entry->patterns[static_cast<std::size_t>(language)] : std::string_view{};
}

std::vector<std::string_view> aliases_of(Text text) {
    const Entry* entry = find_entry(text.key);
    if (entry == nullptr || entry->aliases.empty()) {
        return {};
    }
    std::vector<std::string_view> aliases = split(entry->aliases, '|');
    std::ranges::transform(aliases, aliases.begin(), trim);
    return aliases;
}

std::vector<Text> all_texts() {
    std::vector<Text> texts;
    for (const Entry& entry : entries()) {
        texts.push_back({entry.key});
    }
    return texts;
}

} // namespace vzorce
