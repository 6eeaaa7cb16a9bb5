#include "games/grepolis/import/target_list.h"

#include "core/base/unicode_text.h"
#include "games/grepolis/import/rows.h"
#include "games/grepolis/import/world_files.h"

#include <algorithm>
#include <span>
#include <utility>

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
bool is_total_row(const Target& row, Amount points_above) {
    constexpr std::string_view names = "|total|sum|spolu|celkom|celkem|sucet|soucet|summe|gesamt|";
    return row.points == points_above && names.find('|' + fold(row.name) + '|') != std::string_view::npos;
}

/// The first header also applies to the lines above it, so that a title is not taken for a target.
std::optional<Header> first_header(const std::vector<ListRow>& rows) {
    for (const ListRow& row : rows) {
        if (auto header = read_header(row.text)) {
            return header;
        }
    }
    return std::nullopt;
}

/// Another encoding leaves broken bytes, or the replacement characters that a browser made of them. UTF-16
/// leaves zeros.
bool has_broken_letters(std::string_view text) {
    while (!text.empty()) {
        if (const char32_t character = take_character(text); character == U'\ufffd' || character == 0) {
            return true;
        }
    }
    return false;
}

/// One row can look like that of another file by chance, so most of the first few must.
bool is_other_world_file(std::span<const ListRow> rows) {
    constexpr std::size_t least_rows = 3;
    constexpr std::size_t rows_tried = 20;
    rows = rows.first(std::min(rows.size(), rows_tried));
    const auto alike = std::ranges::count_if(rows, [](const ListRow& row) {
        // A spreadsheet may have saved the file again with its own separator.
        return std::ranges::any_of(std::string_view(",;\t"), [&](char separator) {
            return is_other_world_row(split_cells(row.text, separator));
        });
    });
    return rows.size() >= least_rows && 2 * alike > std::ssize(rows);
}

/// A no-break space in another encoding breaks a number, whose start then looks like a part of the name.
bool has_broken_number(const Target& target) {
    const std::size_t space = target.name.rfind(' ');
    const std::string_view last_word = std::string_view(target.name).substr(space + 1);
    return space != std::string::npos && is_digits(last_word.substr(0, 1)) && has_broken_letters(last_word);
}

LineProblem problem_of(std::string_view line, const Candidates& candidates) {
    if (!candidates.empty()) {
        return LineProblem::Ambiguous;
    }
    if (has_broken_letters(line)) {
        return LineProblem::Encoding;
    }
    return ends_with_impossible_cities(line) ? LineProblem::Cities : LineProblem::Layout;
}

} // namespace

TargetList read_target_list(std::string_view text, LoneDigits lone_digits) {
    std::vector<ListRow> rows = split_rows(text);
    std::optional<Header> header = first_header(rows);
    TargetList list;
    list.not_utf8 = has_broken_letters(text);
    list.other_world_file = !header && is_other_world_file(rows);
    if (list.other_world_file) {
        return list;
    }
    const bool has_headers = header.has_value();
    Amount points_above = 0;
    for (ListRow& row : rows) {
        if (auto next = has_headers ? read_header(row.text) : std::nullopt) {
            header = std::move(next);
            continue;
        }
        Candidates candidates = read_row(row.text, header);
        std::erase_if(candidates, has_broken_number);
        if (candidates.empty() || (candidates.size() > 1 && lone_digits == LoneDigits::Ask)) {
            const LineProblem problem = problem_of(row.text, candidates);
            list.unread.push_back({row.line, std::move(row.text), problem});
            continue;
        }
        Target& target = lone_digits == LoneDigits::Name ? candidates.back() : candidates.front();
        if (target.cities == 0) {
            ++list.without_cities;
        } else if (!is_total_row(target, points_above)) {
            points_above = saturating_add(points_above, target.points);
            list.targets.push_back(std::move(target));
        }
    }
    drop_ranks(list.targets);
    return list;
}

} // namespace vzorce::grepolis
