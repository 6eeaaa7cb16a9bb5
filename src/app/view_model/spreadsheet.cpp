#include "app/view_model/spreadsheet.h"

#include "core/base/json.h"
#include "core/locale/format.h"

#include <algorithm>

namespace vzorce::app {
namespace {

using Quote = std::string (*)(const std::string& text);

std::string always_quoted(const std::string& text) {
    std::string quoted = "\"";
    for (const char character : text) {
        quoted.append(character == '"' ? 2 : 1, character);
    }
    return quoted + '"';
}

/// Not every spreadsheet takes quotes off pasted text, so they are used only where it starts with one.
std::string on_one_line(const std::string& cell) {
    std::string text = cell;
    std::ranges::replace_if(text, [](char c) { return c == '\t' || c == '\r' || c == '\n'; }, ' ');
    return text.starts_with('"') ? always_quoted(text) : text;
}

/// A spreadsheet evaluates text that starts like a formula, even inside quotes.
std::string without_formula(const std::string& text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n\"");
    const bool formula = first != std::string::npos && first == text.find_first_of("=+-@");
    return formula ? '\'' + text : text;
}

std::string sheet_cell(const Quantity& cell, Quote quote, Language language) {
    if (const auto* place = std::get_if<Coordinates>(&cell.content)) {
        return '[' + format_coordinates(*place) + ']'; // Without brackets, a spreadsheet reads a time
    }
    const auto number = cell.number();
    if (!number || std::holds_alternative<bool>(cell.content)) {
        return quote(without_formula(format_value(cell, language)));
    }
    return fits(*number) ? with_decimal_mark(write_json(json_number(*number)), language) : std::string();
}

std::string write_sheet(const Table& table, std::string_view separator, Quote quote, Language language) {
    std::string sheet;
    const auto add_line = [&](const auto& cells) {
        for (const auto& cell : cells) {
            sheet += &cell == cells.data() ? "" : separator;
            sheet += sheet_cell(cell, quote, language);
        }
        sheet += "\r\n";
    };
    add_line(table.columns);
    for (const Row& row : table.rows) {
        add_line(row.cells);
    }
    return sheet;
}

} // namespace

std::string write_csv(const Table& table, Language language) {
    return write_sheet(table, locale_of(language).csv_separator, always_quoted, language);
}

std::string write_tsv(const Table& table, Language language) {
    return write_sheet(table, "\t", on_one_line, language);
}

} // namespace vzorce::app
