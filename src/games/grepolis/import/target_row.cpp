#include "games/grepolis/import/target_row.h"

#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "games/grepolis/import/world_files.h"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

namespace vzorce::grepolis {
namespace {

using CellSpan = std::span<const std::string>;

/// This is longer than any row of a ranking.
constexpr std::size_t max_line_bytes = 10 * limits::field_bytes;

/// A number is more likely the cities than the points, or a part of them, if each city gets this many.
constexpr Amount min_points_per_city = 100;

bool is_number(const std::string& cell) {
    return number_in(cell).has_value();
}

/// Counts the cells, ignoring those at the end that pass the test.
std::size_t size_without_trailing(const Cells& cells, bool (*test)(const std::string&)) {
    std::size_t size = cells.size();
    while (size > 0 && test(cells[size - 1])) {
        --size;
    }
    return size;
}

std::size_t filled_size(const Cells& cells) {
    return size_without_trailing(cells, [](const std::string& cell) { return cell.empty(); });
}

/// Gives no candidate if the points cannot have that many cities, since the columns are then misread.
Candidates make_target(std::string name, std::string_view points_cell, std::string_view cities_cell) {
    if (unit_of(points_cell) == Column::Cities) {
        std::swap(points_cell, cities_cell);
    }
    const auto points = number_in(points_cell);
    const auto cities = number_in(cities_cell);
    if (name.empty() || !points || unit_of(points_cell) == Column::Cities) {
        return {};
    }
    if (!cities_cell.empty() &&
        (!cities || !can_have_cities(*points, *cities) || unit_of(cities_cell) == Column::Points)) {
        return {};
    }
    return {{std::move(name), *points, cities}};
}

/// Whether `next` is three more digits of `number`. It is taken as the cities instead if `number` is enough
/// points for that many cities.
bool continues_number(const std::string& number, const std::string& next) {
    if (next.size() != 3 || !is_number(number) || !is_number(number + ' ' + next)) {
        return false;
    }
    return next.front() == '0' || number_in(number) < number_in(next).value_or(0) * min_points_per_city;
}

std::string join(CellSpan words) {
    std::string joined;
    for (const std::string& word : words) {
        joined += (joined.empty() ? "" : " ") + word;
    }
    return joined;
}

/// Lists every way to split the words into a name and points, since spaces also group digits. The longest
/// points come first.
Candidates split_name_and_points(CellSpan words, const std::string& cities) {
    constexpr std::size_t max_groups = 6;
    Candidates candidates;
    for (std::size_t groups = std::min(max_groups, words.size() - 1); groups > 0; --groups) {
        const std::string points = join(words.last(groups));
        const bool cuts_number = points.size() > 1 && points.front() == '0';
        if (!cuts_number && !continues_number(points, cities)) {
            for (Target& target : make_target(join(words.first(words.size() - groups)), points, cities)) {
                candidates.push_back(std::move(target));
            }
        }
    }
    return candidates;
}

/// Splits at spaces, but keeps a unit with its number. A marked rank is dropped.
Cells words_of(std::string_view text) {
    Cells words;
    for (std::string& word : split_cells(text, ' ')) {
        if (words.size() > 1 && is_unit(word) && is_number(words.back())) {
            words.back() += ' ' + word;
        } else {
            words.push_back(std::move(word));
        }
    }
    if (words.size() > 2 && is_marked_rank(words.front())) {
        words.erase(words.begin());
    }
    return words;
}

/// Reads a text and the row's only number. In "Hera 70000, 7" the text ends with the points.
Candidates read_text_and_number(const std::string& text, const std::string& number) {
    const Cells words = words_of(text);
    Candidates with_cities = words.size() > 1 ? split_name_and_points(words, number) : Candidates();
    Candidates without_cities = make_target(text, number, "");
    if (with_cities.empty()) {
        return without_cities;
    }
    if (!without_cities.empty() && without_cities[0].points >= min_points_per_city &&
        unit_of(words.back()) == Column::Other) {
        with_cities.push_back(without_cities[0]);
    }
    return with_cities;
}

Candidates read_by_header(const Cells& cells, const Header& header) {
    const auto cell = [&](Column column) {
        const auto index =
            static_cast<std::size_t>(std::ranges::find(header.columns, column) - header.columns.begin());
        return index < std::min(cells.size(), header.columns.size()) ? cells[index] : std::string();
    };
    std::string name = cell(Column::Name);
    if (std::ranges::count(header.columns, Column::Name) == 0) {
        const auto text = std::ranges::find_if(cells, [](const std::string& other) {
            return !other.empty() && !is_number(other) && !is_marked_rank(other);
        });
        name = text != cells.end() ? *text : "";
    }
    if (cells.size() < header.columns.size() && cell(Column::Cities).empty() &&
        is_number(cell(Column::Points))) {
        return read_text_and_number(name, cell(Column::Points));
    }
    return make_target(name, cell(Column::Points), cell(Column::Cities));
}

/// Reads the columns: [rank] name [alliance] points [cities [points per city]].
Candidates read_by_position(Cells cells) {
    cells.resize(filled_size(cells));
    if (const std::size_t size = cells.size();
        size > 2 && cells[size - 2].empty() && !cells[size - 3].empty() && !is_number(cells[size - 3])) {
        return {}; // The points may be missing, so the last number may be the cities
    }
    std::erase(cells, "");
    if (!cells.empty() && is_marked_rank(cells.front())) {
        cells.erase(cells.begin());
    }
    std::size_t first_number = size_without_trailing(cells, is_number);
    if (first_number == 0 && (cells.size() == 3 || cells.size() == 4)) {
        first_number = cells.size() - 2; // The name is all digits
    }
    const CellSpan numbers = CellSpan(cells).subspan(first_number);
    if (first_number == 0 || numbers.empty() || numbers.size() > 3) {
        return {};
    }
    const bool ranked = first_number > 1 && is_number(cells.front());
    if (first_number > (ranked ? 2 : 1) && numbers.size() == 1) {
        return {}; // The text after the name may be unreadable points, and the number the cities
    }
    const std::string& name = cells[ranked ? 1 : 0];
    Candidates candidates = numbers.size() > 1 ? make_target(name, numbers[0], numbers[1])
                                               : read_text_and_number(name, numbers[0]);
    if (numbers.size() == 3 && !candidates.empty()) {
        const Amount average = candidates[0].points / candidates[0].cities.value_or(1);
        return std::abs(number_in(numbers[2]).value_or(0) - average) <= 1 ? candidates : Candidates();
    }
    return candidates;
}

/// Works like read_by_position, but also allows the alliance between the points and the cities.
Candidates read_ranking(Cells cells) {
    Candidates candidates = read_by_position(cells);
    cells.resize(filled_size(cells));
    const std::size_t cities = size_without_trailing(cells, is_number);
    if (!candidates.empty() || cities < 3 || cities == cells.size() || !is_number(cells[cities - 2])) {
        return candidates;
    }
    cells[cities - 1].clear();
    candidates = read_by_position(cells);
    // A bare rank must not be taken for the name, which would make a name of digits the points.
    return candidates.empty() || is_number(candidates[0].name) ? Candidates() : candidates;
}

/// Rejoins numbers that were split at the commas between their groups of digits.
Cells with_groups_joined(const Cells& cells) {
    Cells joined;
    for (const std::string& cell : cells) {
        if (!joined.empty() && continues_number(joined.back(), cell)) {
            joined.back() += ' ' + cell;
        } else {
            joined.push_back(cell);
        }
    }
    return joined;
}

/// Reads words separated only by spaces: [rank] name points [cities].
Candidates read_words(const Cells& words) {
    if (words.size() < 2) {
        return {};
    }
    const Candidates with_cities =
        split_name_and_points(CellSpan(words).first(words.size() - 1), words.back());
    return with_cities.empty() ? split_name_and_points(words, "") : with_cities;
}

/// A comma may part two cells, or group the digits of one.
Candidates read_commas(std::string_view line, const Cells& cells) {
    Candidates candidates = read_ranking(split_at_spaced_commas(line));
    if (candidates.empty()) {
        candidates = read_ranking(with_groups_joined(cells));
    }
    return candidates.empty() ? read_ranking(cells) : candidates;
}

/// Whether the header ends with the points and optionally the cities. Only such a row can be read when it
/// does not match the header.
bool ends_with_points_and_cities(const Header& header) {
    const auto points = std::ranges::find(header.columns, Column::Points);
    const auto after = header.columns.end() - points - 1;
    return std::find(header.columns.begin(), points, Column::Cities) == points &&
           (after == 0 || (after == 1 && header.columns.back() == Column::Cities));
}

/// Replaces runs of spaces with tabs, since a fixed-width export pads its columns with spaces.
std::string with_tabs_for_gaps(std::string_view line) {
    std::string tabbed(trim(line));
    for (std::size_t gap = 0; (gap = tabbed.find("  ", gap)) != std::string::npos;) {
        tabbed.replace(gap, tabbed.find_first_not_of(' ', gap) - gap, "\t");
    }
    return tabbed;
}

Candidates read_spaced(std::string_view line, const std::optional<Header>& header) {
    const Cells words = split_cells(line, ' ');
    const Cells columns = split_cells(with_tabs_for_gaps(line), '\t');
    if (header && header->separator == ' ' && columns.size() == header->columns.size()) {
        return read_by_header(columns, *header);
    }
    if (header && !ends_with_points_and_cities(*header)) {
        const bool one_word_per_column = header->separator == ' ' && words.size() == header->columns.size();
        return one_word_per_column ? read_by_header(words, *header) : Candidates();
    }
    const Candidates aligned = read_ranking(columns);
    return !aligned.empty() && aligned[0].cities ? aligned : read_words(words_of(line));
}

} // namespace

std::optional<Header> read_header(std::string_view line) {
    if (line.size() > max_line_bytes) {
        return std::nullopt;
    }
    Header header{find_separator(line), {}};
    for (const std::string& cell : split_cells(line, header.separator)) {
        if (is_number(cell)) {
            return std::nullopt;
        }
        header.columns.push_back(column_named(cell));
    }
    const auto has = [&](Column column) { return std::ranges::count(header.columns, column) > 0; };
    return has(Column::Points) && (has(Column::Name) || has(Column::Cities)) ? std::optional(header)
                                                                             : std::nullopt;
}

Candidates read_row(std::string_view line, const std::optional<Header>& header) {
    if (line.size() > max_line_bytes) {
        return {};
    }
    const bool as_header =
        header && header->separator != ' ' && line.find(header->separator) != std::string_view::npos;
    const char separator = as_header ? header->separator : find_separator(line);
    if (header && header->separator != ' ' && separator == ' ') {
        return {};
    }
    if (separator == ' ') {
        return read_spaced(line, header);
    }
    const Cells cells = split_cells(line, separator);
    if (as_header && filled_size(cells) <= header->columns.size()) {
        return read_by_header(cells, *header);
    }
    if (header && !ends_with_points_and_cities(*header)) {
        return {};
    }
    if (auto player = header ? std::nullopt : read_player_row(cells)) {
        return {std::move(*player)};
    }
    return separator == ',' ? read_commas(line, cells) : read_ranking(cells);
}

bool ends_with_impossible_cities(std::string_view line) {
    if (line.size() > max_line_bytes) {
        return false;
    }
    const Cells cells = split_cells(line, find_separator(line));
    const std::size_t size = filled_size(cells);
    if (size < 3) {
        return false;
    }
    const auto points = number_in(cells[size - 2]);
    const auto cities = number_in(cells[size - 1]);
    return points && cities && !can_have_cities(*points, *cities);
}

} // namespace vzorce::grepolis
