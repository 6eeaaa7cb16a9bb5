#include "app/view_model/markup.h"

#include "core/base/unicode_text.h"

#include <algorithm>
#include <optional>

namespace vzorce::app {
namespace {

/// It breaks up a tag, a mention or a fence where there is no escape.
constexpr std::string_view zero_width_space = "\u200b";

/// Discord wraps wider lines of a code block in a usual window.
constexpr std::size_t max_code_width = 64;
constexpr std::size_t column_gap = 2;

/// Puts the text on one line, with a backslash before each of `to_escape` and a zero-width space after each
/// of `to_break`.
std::string defused(std::string_view text, std::string_view to_escape, std::string_view to_break) {
    std::string safe;
    for (const char character : text) {
        safe += to_escape.find(character) != std::string_view::npos ? "\\" : "";
        safe += character == '\n' || character == '\r' || character == '\t' ? ' ' : character;
        safe += to_break.find(character) != std::string_view::npos ? zero_width_space : "";
    }
    return safe;
}

/// The heading counts only by its longest word, as it may take several lines.
std::size_t width_of(const TextColumn& column) {
    std::size_t width = 0;
    for (const std::string_view word : split(column.cells.front(), ' ')) {
        width = std::max(width, length_in_utf16(word));
    }
    for (const std::string& cell : std::span(column.cells).subspan(1)) {
        width = std::max(width, length_in_utf16(cell));
    }
    return width;
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
    std::vector<std::string> lines;
    for (const std::string_view word : split(text, ' ')) {
        if (lines.empty() || length_in_utf16(lines.back()) + 1 + length_in_utf16(word) > width) {
            lines.emplace_back(word);
        } else {
            lines.back().append(" ").append(word);
        }
    }
    return lines;
}

/// Discord draws no tables, but a code block lines columns up. Returns nothing if they are too wide for one.
std::optional<std::string> as_code_block(const std::vector<TextColumn>& columns) {
    std::vector<std::size_t> widths;
    std::vector<std::vector<std::string>> headings;
    std::size_t heading_lines = 0;
    std::size_t total_width = 0;
    for (const TextColumn& column : columns) {
        widths.push_back(width_of(column));
        headings.push_back(wrapped(column.cells.front(), widths.back()));
        heading_lines = std::max(heading_lines, headings.back().size());
        total_width += widths.back() + column_gap;
    }
    if (total_width - column_gap > max_code_width) {
        return std::nullopt;
    }

    std::vector<std::string> lines(heading_lines + columns.front().cells.size() - 1);
    for (std::size_t index = 0; index < columns.size(); ++index) {
        std::vector<std::string> cells(heading_lines - headings[index].size());
        cells.insert(cells.end(), headings[index].begin(), headings[index].end());
        cells.insert(cells.end(), columns[index].cells.begin() + 1, columns[index].cells.end());
        for (std::size_t row = 0; row < lines.size(); ++row) {
            const std::string padding(widths[index] - length_in_utf16(cells[row]), ' ');
            lines[row] += columns[index].numeric ? padding + cells[row] : cells[row] + padding;
            lines[row].append(column_gap, ' ');
        }
    }
    std::string block = "```\n";
    for (const std::string& line : lines) {
        block += defused(line.substr(0, line.find_last_not_of(' ') + 1), "", "`@") + '\n';
    }
    return block + "```";
}

} // namespace

std::size_t length_in_utf16(std::string_view text) {
    constexpr char32_t last_single_unit = 0xFFFF;
    std::size_t length = 0;
    while (!text.empty()) {
        length += take_character(text) > last_single_unit ? 2 : 1;
    }
    return length;
}

std::string MarkupWriter::escaped(std::string_view text) const {
    return is(Dialect::Discord) ? defused(text, "\\`*_[]<>|~#", "@")
                                : defused(text, "", is(Dialect::BBCode) ? "[" : "");
}

std::string MarkupWriter::bold(std::string_view text) const {
    if (is(Dialect::Plain) || text.empty()) {
        return escaped(text);
    }
    return is(Dialect::Discord) ? "**" + escaped(text) + "**" : "[b]" + escaped(text) + "[/b]";
}

void MarkupWriter::heading(std::string_view text) {
    line((text_.empty() ? "" : "\n") + bold(text));
}

void MarkupWriter::item(const std::string& marked_up) {
    line((is(Dialect::Discord) ? "- " : "") + marked_up);
}

void MarkupWriter::table(const std::vector<TextColumn>& columns) {
    if (is(Dialect::Plain)) {
        constexpr RowCodes bars{"", " | ", ""};
        rows_between(columns, {bars, bars});
    } else if (is(Dialect::BBCode)) {
        line("[table]");
        rows_between(columns, markup_.table_codes);
        line("[/table]");
    } else if (const auto block = as_code_block(columns)) {
        line(*block);
    } else {
        rows_as_items(columns);
    }
}

void MarkupWriter::rows_between(const std::vector<TextColumn>& columns, const TableCodes& codes) {
    for (std::size_t row = 0; row < columns.front().cells.size(); ++row) {
        const RowCodes& around = row == 0 ? codes.head : codes.row;
        for (const TextColumn& column : columns) {
            text_.append(&column == columns.data() ? around.start : around.between)
                .append(escaped(column.cells[row]));
        }
        line(std::string(around.end));
    }
}

/// Writes each row as its first cell in bold, and the others after their headings.
void MarkupWriter::rows_as_items(const std::vector<TextColumn>& columns) {
    const TextColumn& first = columns.front();
    for (std::size_t row = 1; row < first.cells.size(); ++row) {
        std::string words = bold((first.numeric ? first.cells.front() + ' ' : "") + first.cells[row]);
        for (const TextColumn& column : std::span(columns).subspan(1)) {
            if (!column.cells[row].empty()) {
                const std::string label = column.cells.front().empty() ? "" : column.cells.front() + ": ";
                words += (words.empty() ? "" : " · ") + escaped(label + column.cells[row]);
            }
        }
        item(words);
    }
}

void MarkupWriter::link(const std::string& address) {
    if (is(Dialect::Plain)) {
        line('\n' + address);
    } else {
        line(is(Dialect::Discord) ? "\n[Vzorce](" + address + ')' : "\n[url=" + address + "]Vzorce[/url]");
    }
}

void MarkupWriter::bare_link(std::string_view label, const std::string& fragment) {
    line('\n' + escaped(label) + ' ' + (is(Dialect::Discord) ? '`' + fragment + '`' : fragment));
}

} // namespace vzorce::app
