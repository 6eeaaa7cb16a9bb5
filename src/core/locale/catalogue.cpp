#include "core/locale/catalogue.h"

#include "core/base/unicode_text.h"

#include <algorithm>

namespace vzorce {

namespace embedded { std::string_view catalogue(); } // namespace embedded

namespace {

/// tools/cmake/pack_catalogue.cmake puts one of these before each field: the languages in their order, and
/// then the aliases.
constexpr std::string_view field_marks = "\1\2\3\4\5";
constexpr std::size_t aliases_field = read_languages.size();
static_assert(field_marks.size() == aliases_field + 1);

struct Entry {
    std::string_view key;
    std::array<std::string_view, field_marks.size()> fields{};
};

/// Cuts off all before the next mark.
std::string_view take_field(std::string_view& line) {
    const auto end = std::ranges::find_if(
        line, [](char letter) { return letter >= field_marks.front() && letter <= field_marks.back(); });
    const std::string_view field(line.begin(), end);
    line.remove_prefix(field.size());
    return field;
}

Entry read_entry(std::string_view line) {
    Entry entry{take_field(line)};
    while (!line.empty()) {
        const std::size_t field = field_marks.find(line.front());
        line.remove_prefix(1);
        entry.fields[field] = take_field(line);
    }
    return entry;
}

const std::vector<Entry>& entries() {
    static const std::vector<Entry> sorted = [] {
        std::vector<Entry> read;
        for (const std::string_view line : split(embedded::catalogue(), '\n')) {
            if (!line.empty()) {
                read.push_back(read_entry(line));
            }
        }
        std::ranges::stable_sort(read, {}, &Entry::key);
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
    return entry != nullptr ? entry->fields[static_cast<std::size_t>(language)] : std::string_view{};
}

std::vector<std::string_view> aliases_of(Text text) {
    const Entry* entry = find_entry(text.key);
    if (entry == nullptr || entry->fields[aliases_field].empty()) {
        return {};
    }
    std::vector<std::string_view> aliases = split(entry->fields[aliases_field], '|');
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
