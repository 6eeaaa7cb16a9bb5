#include "games/grepolis/import/target_list.h"

#include "core/base/unicode_text.h"

#include <algorithm>

namespace vzorce::grepolis {
namespace {

/// Between spaces, a bare rank looks like the start of a name. It is a rank if every name starts with a
/// number.
void drop_ranks(std::vector<Target>& targets) {
    const auto ranked = [](const Target& target) {
        const std::size_t end = target.name.find_first_not_of("0123456789");
        return end > 0 && end != std::string::npos && target.name[end] == ' ';
    };
    if (targets.size() > 1 && std::ranges::all_of(targets, ranked)) {
        for (Target& target : targets) {
            target.name.erase(0, target.name.find(' ') + 1);
        }
    }
}

/// Recognises a spreadsheet's row of totals.
bool is_total_row(const Target& row, const std::vector<Target>& above) {
    constexpr std::string_view names = "|total|sum|spolu|celkom|celkem|sucet|soucet|summe|gesamt|";
    if (names.find('|' + fold(row.name) + '|') == std::string_view::npos) {
        return false;
    }
    Amount sum = 0;
    for (const Target& target : above) {
        sum = saturating_add(sum, target.points);
    }
    return sum == row.points;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

/// The first header also applies to the lines above it, so that a title is not taken for a target.
std::optional<Header> first_header(std::string_view text) {
    std::optional<Header> header;
    while (!text.empty() && !header) {
        header = read_header(take_line(text));
    }
    return header;
}

/// A table's divider line and a spreadsheet's empty row count as blank too.
bool is_blank(std::string_view line) {
    return trim(line).find_first_not_of(" \t;,|-=+:\"") == std::string_view::npos;
}

} // namespace

TargetList read_target_list(std::string_view text, LoneDigits lone_digits) {
    TargetList list;
    std::optional<Header> header = first_header(text);
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = take_line(text);
        if (is_blank(line)) {
            continue;
        }
        if (auto next = read_header(line)) {
            header = std::move(next);
            continue;
        }
        const Candidates candidates = read_row(line, header);
        if (candidates.size() == 1 && is_total_row(candidates.front(), list.targets)) {
            continue;
        }
        if (candidates.size() == 1 || (!candidates.empty() && lone_digits != LoneDigits::Ask)) {
            list.targets.push_back(lone_digits == LoneDigits::Name ? candidates.back() : candidates.front());
        } else {
            list.unread.push_back({number, line, !candidates.empty()});
        }
    }
    drop_ranks(list.targets);
    return list;
}

} // namespace vzorce::grepolis
