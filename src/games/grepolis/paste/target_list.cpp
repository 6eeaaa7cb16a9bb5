#include "games/grepolis/paste/target_list.h"

#include "core/limits.h"
#include "core/words.h"
#include "games/grepolis/paste/cells.h"
#include "games/grepolis/rules/morale.h"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace vzorce::grepolis {
namespace {

using Readings = std::vector<Target>;
using Pieces = std::span<const std::string>;

/// Longer than any row of a ranking.
constexpr std::size_t longest_line = 10 * limits::field_bytes;

struct Header {
    char separator;
    std::vector<Column> columns;
};

bool is_number(const std::string& cell) {
    return number_in(cell).has_value();
}

/// How many cells are left without those at the end that pass the test.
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

/// Refuses more cities than points, as that means swapped columns.
Readings make_target(std::string name, std::string_view points_cell, std::string_view cities_cell) {
    const auto points = number_in(points_cell);
    const auto cities = number_in(cities_cell);
    if (name.empty() || !points) {
        return {};
    }
    if (!cities_cell.empty() &&
        (!cities || *cities < 1 || *cities > std::clamp<Amount>(*points, 1, most_cities))) {
        return {};
    }
    return {{std::move(name), *points, cities}};
}

std::optional<Header> read_header(std::string_view line) {
    if (line.size() > longest_line) {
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

Readings read_by_header(const Cells& cells, const Header& header) {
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
    return make_target(name, cell(Column::Points), cell(Column::Cities));
}

/// [rank] name [alliance] points [cities [points a city]]
Readings read_by_position(Cells cells) {
    cells.resize(filled_size(cells));
    if (cells.size() > 2 && cells[cells.size() - 2].empty() && !cells[cells.size() - 3].empty()) {
        return {}; // The points may be missing, and this the cities
    }
    std::erase(cells, "");
    if (!cells.empty() && is_marked_rank(cells.front())) {
        cells.erase(cells.begin());
    }
    std::size_t first_number = size_without_trailing(cells, is_number);
    if (first_number == 0 && (cells.size() == 3 || cells.size() == 4)) {
        first_number = cells.size() - 2; // The name is all digits
    }
    const Pieces numbers = Pieces(cells).subspan(first_number);
    if (first_number == 0 || numbers.empty() || numbers.size() > 3) {
        return {};
    }
    const bool ranked = first_number > 1 && is_number(cells.front());
    if (first_number > (ranked ? 2 : 1) && numbers.size() == 1) {
        return {}; // The text after the name may be points that are no number, and this the cities
    }
    Readings readings = make_target(cells[ranked ? 1 : 0], numbers[0], numbers.size() > 1 ? numbers[1] : "");
    if (numbers.size() == 3 && !readings.empty()) {
        const Amount average = readings[0].points / readings[0].cities.value_or(1);
        return std::abs(number_in(numbers[2]).value_or(0) - average) <= 1 ? readings : Readings();
    }
    return readings;
}

std::string join(Pieces pieces, char separator) {
    std::string joined;
    for (const std::string& piece : pieces) {
        joined += (joined.empty() ? "" : std::string(1, separator)) + piece;
    }
    return joined;
}

/// Every way to end a name and start the points, where the separator also groups digits. The longest points
/// come first.
Readings regroup(Pieces pieces, char separator, std::string_view cities) {
    constexpr std::size_t most_groups = 6;
    Readings readings;
    for (std::size_t groups = std::min(most_groups, pieces.size() - 1); groups > 0; --groups) {
        const Pieces name = pieces.first(pieces.size() - groups);
        const std::string points = join(pieces.last(groups), separator);
        // 250 100 is one number, and neither 000 nor a cell of digits alone belongs to a name.
        const bool one_number = cities.size() == 3 && points.size() <= 3;
        const bool cuts_number =
            (points.size() > 1 && points.front() == '0') || (separator == ',' && is_number(name.back()));
        if (!one_number && !cuts_number) {
            for (Target& target : make_target(join(name, separator), points, cities)) {
                readings.push_back(std::move(target));
            }
        }
    }
    return readings;
}

Readings read_loosely(Cells pieces, char separator) {
    for (std::size_t at = pieces.size(); at-- > 1;) {
        if (pieces[at].empty() || (column_named(pieces[at]) > Column::Name && is_number(pieces[at - 1]))) {
            pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
    if (pieces.size() > 2 &&
        (is_marked_rank(pieces.front()) || (separator == ',' && is_number(pieces.front())))) {
        pieces.erase(pieces.begin());
    }
    if (pieces.size() < 2) {
        return {};
    }
    const Readings with_cities = regroup(Pieces(pieces).first(pieces.size() - 1), separator, pieces.back());
    return with_cities.empty() ? regroup(pieces, separator, "") : with_cities;
}

/// Whether a row is a name and then only the points and the cities, which is all that a loose reading can
/// tell apart.
bool ends_as_usual(const Header& header) {
    const auto points = std::ranges::find(header.columns, Column::Points);
    const auto after = header.columns.end() - points - 1;
    return std::find(header.columns.begin(), points, Column::Cities) == points &&
           (after == 0 || (after == 1 && header.columns.back() == Column::Cities));
}

/// Columns that a fixed-width export pads with spaces.
std::string with_tabs_for_gaps(std::string_view line) {
    std::string tabbed(trim(line));
    for (std::size_t gap = 0; (gap = tabbed.find("  ", gap)) != std::string::npos;) {
        tabbed.replace(gap, tabbed.find_first_not_of(' ', gap) - gap, "\t");
    }
    return tabbed;
}

Readings read_spaced(std::string_view line, const std::optional<Header>& header) {
    const Cells words = split_cells(line, ' ');
    const Cells columns = split_cells(with_tabs_for_gaps(line), '\t');
    if (header && header->separator == ' ' && columns.size() == header->columns.size()) {
        return read_by_header(columns, *header);
    }
    if (header && !ends_as_usual(*header)) {
        const bool word_a_column = header->separator == ' ' && words.size() == header->columns.size();
        return word_a_column ? read_by_header(words, *header) : Readings();
    }
    const Readings aligned = read_by_position(columns);
    return !aligned.empty() && aligned[0].cities ? aligned : read_loosely(words, ' ');
}

Readings read_row(std::string_view line, const std::optional<Header>& header) {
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
    if (header && !ends_as_usual(*header)) {
        return {};
    }
    const Readings readings = read_by_position(cells);
    return readings.empty() && separator == ',' ? read_loosely(cells, ',') : readings;
}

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

/// A spreadsheet's row of sums.
bool sums_up(const Target& row, const std::vector<Target>& above) {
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

/// It applies to the lines above it too, so that a title is not taken for a target.
std::optional<Header> first_header(std::string_view text) {
    std::optional<Header> header;
    while (!text.empty() && !header) {
        header = read_header(take_line(text));
    }
    return header;
}

/// Also a table's rule, or a spreadsheet's empty row.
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
        const Readings readings = line.size() <= longest_line ? read_row(line, header) : Readings();
        if (readings.size() == 1 && sums_up(readings.front(), list.targets)) {
            continue;
        }
        if (readings.size() == 1 || (!readings.empty() && lone_digits != LoneDigits::Ask)) {
            list.targets.push_back(lone_digits == LoneDigits::Name ? readings.back() : readings.front());
        } else {
            list.unread.push_back({number, line, !readings.empty()});
        }
    }
    drop_ranks(list.targets);
    return list;
}

} // namespace vzorce::grepolis
