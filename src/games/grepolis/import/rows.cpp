#include "games/grepolis/import/rows.h"

#include "core/base/unicode_text.h"

#include <algorithm>
#include <utility>

namespace vzorce::grepolis {
namespace {

bool ends_line(char letter) {
    return letter == '\r' || letter == '\n';
}

bool parts_cells(char letter) {
    return letter == '\t' || letter == ';' || letter == '|' || letter == ',';
}

/// The size of the quoted cell that the text starts with, or 1 if the quote is only a letter of a name.
std::size_t quoted_size(std::string_view text) {
    constexpr std::size_t max_cell_bytes = 1000;
    for (std::size_t at = 1; at < std::min(text.size(), max_cell_bytes); ++at) {
        if (text.substr(at).starts_with(R"("")")) {
            ++at;
        } else if (text[at] == '"') {
            const bool ends_cell =
                at + 1 == text.size() || parts_cells(text[at + 1]) || ends_line(text[at + 1]);
            return ends_cell ? at + 1 : 1;
        }
    }
    return 1;
}

std::size_t row_size(std::string_view text) {
    std::size_t at = 0;
    for (bool starts_cell = true; at < text.size() && !ends_line(text[at]);) {
        const char letter = text[at];
        at += starts_cell && letter == '"' ? quoted_size(text.substr(at)) : 1;
        starts_cell = parts_cells(letter) || (starts_cell && letter == ' ');
    }
    return at;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

bool is_blank(std::string_view line) {
    return trim(line).find_first_not_of(" \t;,|-=+:\"") == std::string_view::npos;
}

} // namespace

std::vector<ListRow> split_rows(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\ufeff";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    std::vector<ListRow> rows;
    for (int line = 1; !text.empty(); ++line) {
        const std::size_t size_after = text.size() - row_size(text);
        ListRow row{line, std::string(take_line(text))};
        for (; text.size() > size_after; ++line) {
            row.text.append(" ").append(take_line(text));
        }
        if (!is_blank(row.text)) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace vzorce::grepolis
