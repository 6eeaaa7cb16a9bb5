#include "games/grepolis/import/cells.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"
#include "core/locale/number_parsing.h"

#include <algorithm>
#include <array>

namespace vzorce::grepolis {
namespace {

constexpr std::string_view digits = "0123456789";

bool groups_digits(std::string_view line, std::size_t comma) {
    const std::string_view after = line.substr(comma + 1);
    return comma > 0 && is_digit(line[comma - 1]) &&
           after.substr(0, after.find_first_not_of(digits)).size() == 3;
}

/// Takes "a ""quoted"" cell" off the front, if that is what the line starts with.
std::optional<std::string> take_quoted(std::string_view& line, char separator) {
    const std::size_t start = line.find_first_not_of(' ');
    if (start == std::string_view::npos || line[start] != '"') {
        return std::nullopt;
    }
    std::string cell;
    for (std::size_t at = start + 1; at < line.size(); ++at) {
        if (line.substr(at).starts_with(R"("")")) {
            ++at;
        } else if (line[at] == '"') {
            const std::string_view rest = line.substr(at + 1);
            if (!trim(rest.substr(0, rest.find(separator))).empty()) {
                break;
            }
            line = rest;
            return cell;
        }
        cell += line[at];
    }
    return std::nullopt;
}

} // namespace

char find_separator(std::string_view line) {
    line = trim(line);
    bool quoted = false;
    std::string seen;
    for (std::size_t at = 0; at < line.size(); ++at) {
        quoted = quoted != (line[at] == '"' && (quoted || line.find('"', at + 1) != std::string_view::npos));
        if (!quoted && (line[at] != ',' || !groups_digits(line, at))) {
            seen += line[at];
        }
    }
    for (const char separator : {'\t', ';', '|', ','}) {
        if (seen.find(separator) != std::string::npos) {
            return separator;
        }
    }
    return ' ';
}

Cells split_cells(std::string_view line, char separator) {
    Cells cells;
    for (bool more = true; more;) {
        const auto quoted = take_quoted(line, separator);
        const std::size_t end = line.find(separator);
        const std::string_view cell = trim(quoted ? *quoted : line.substr(0, end));
        if (separator != ' ' || !cell.empty()) {
            cells.emplace_back(cell);
        }
        more = end != std::string_view::npos;
        line.remove_prefix(more ? end + 1 : 0);
    }
    return cells;
}

Cells split_at_spaced_commas(std::string_view line) {
    if (line.find('"') != std::string_view::npos || line.find(", ") == std::string_view::npos) {
        return {};
    }
    std::string tabbed(line);
    for (std::size_t at = 0; (at = line.find(',', at)) != std::string_view::npos; ++at) {
        if (line.substr(at).starts_with(", ")) {
            tabbed[at] = '\t';
        } else if (!groups_digits(line, at)) {
            return {};
        }
    }
    return split_cells(tabbed, '\t');
}

bool is_digits(std::string_view cell) {
    return !cell.empty() && std::ranges::all_of(cell, is_digit);
}

std::optional<Amount> number_in(std::string_view cell) {
    if (const auto plain = read_digits(cell)) {
        return *plain; // Most cells of a long list are such, and read_whole is much slower
    }
    // read_whole would take the accented letters of a name for digits typed without Shift.
    if (cell.empty() || !is_digit(cell.front())) {
        return std::nullopt;
    }
    if (unit_of(cell) != Column::Other) {
        cell = cell.substr(0, cell.rfind(' '));
    }
    for (const std::string_view decimals : {".0", ",0", ".00", ",00"}) {
        cell.remove_suffix(cell.ends_with(decimals) ? decimals.size() : 0);
    }
    const auto number = read_whole(cell);
    return number ? std::optional(*number) : std::nullopt;
}

bool is_marked_rank(std::string_view cell) {
    if (cell.starts_with('#')) {
        cell.remove_prefix(1);
    } else if (cell.ends_with('.') || cell.ends_with(')')) {
        cell.remove_suffix(1);
    } else {
        return false;
    }
    return is_digits(cell);
}

Column column_named(std::string_view cell) {
    if (cell.find_first_of(digits) != std::string_view::npos) {
        return Column::Other;
    }
    struct Names {
        Column column;
        std::string_view words;
    };
    static constexpr std::array names{
        Names{Column::Name,
              "|name|player|playername|target|nick|meno|jmeno|hrac|menohraca|jmenohrace|ciel|cil|"
              "spieler|spielername|"},
        Names{Column::Points, "|points|pts|score|totalpoints|body|bodov|bodu|pocetbodov|pocetbodu|punkte|"},
        Names{Column::Cities,
              "|cities|towns|city|town|mesta|miest|mest|mesto|pocetmiest|pocetmest|stadte|stadt|"}};
    std::string word = fold(cell);
    std::erase_if(word, [](char letter) { return letter < 'a' || letter > 'z'; });
    const auto found = std::ranges::find_if(names, [&](const Names& entry) {
        return entry.words.find('|' + word + '|') != std::string_view::npos;
    });
    return found != names.end() ? found->column : Column::Other;
}

bool is_unit(std::string_view word) {
    const Column column = column_named(word);
    return column == Column::Points || column == Column::Cities;
}

Column unit_of(std::string_view cell) {
    const std::size_t space = cell.rfind(' ');
    const Column column = space != std::string_view::npos ? column_named(cell.substr(space)) : Column::Other;
    return column == Column::Name ? Column::Other : column;
}

} // namespace vzorce::grepolis
