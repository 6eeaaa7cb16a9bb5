#include "app/view_model/text_export.h"

#include "app/view_model/input_list.h"
#include "core/base/json.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

constexpr std::size_t max_rows = 25;

class MarkupWriter {
public:
    explicit MarkupWriter(Markup markup) : markup_(markup) {}

    [[nodiscard]] std::string escaped(std::string_view text) const {
        constexpr std::string_view markdown_specials = "\\`*_[]<>|~#&@";
        std::string safe;
        for (const char character : text) {
            if (markup_ == Markup::Markdown && markdown_specials.find(character) != std::string_view::npos) {
                safe += '\\';
            }
            safe += character == '\n' || character == '\r' || character == '\t' ? ' ' : character;
            if (markup_ == Markup::BBCode && character == '[') {
                safe += "\u200b"; // BBCode has no escape, but no tag starts with a zero-width space
            }
        }
        return safe;
    }

    [[nodiscard]] std::string bold(std::string_view text) const {
        return choose("", "**", "[b]") + escaped(text) + choose("", "**", "[/b]");
    }

    void heading(std::string_view text) { text_ += (text_.empty() ? "" : "\n") + bold(text) + '\n'; }
    void item(const std::string& marked_up) { text_ += choose("", "- ", "") + marked_up + '\n'; }

    void row(const std::vector<std::string>& cells, bool head) {
        std::string line = choose("", "| ", "");
        for (const std::string& cell : cells) {
            line += (&cell == cells.data() ? "" : " | ") +
                    (head && markup_ == Markup::BBCode ? bold(cell) : escaped(cell));
        }
        text_ += line + choose("", " |", "") + '\n';
        if (head && markup_ == Markup::Markdown) {
            text_.insert(text_.size() - line.size() - 3, "\n");
            row(std::vector<std::string>(cells.size(), "---"), false);
        }
    }

    /// The link is not escaped, as it has no characters that are special in any of the markups.
    std::string finish(std::string_view link) {
        const std::string address(link);
        return text_ + '\n' +
               choose(address, "[Vzorce](" + address + ')', "[url=" + address + "]Vzorce[/url]") + '\n';
    }

private:
    [[nodiscard]] std::string choose(const std::string& plain, const std::string& markdown,
                                     const std::string& bbcode) const {
        if (markup_ == Markup::Plain) {
            return plain;
        }
        return markup_ == Markup::Markdown ? markdown : bbcode;
    }

    Markup markup_;
    std::string text_;
};

void write_table(MarkupWriter& out, const Table& table, Language language) {
    out.heading(translate(table.title, language));
    std::vector<std::string> cells;
    cells.reserve(table.columns.size());
    for (const Message& column : table.columns) {
        cells.push_back(translate(column, language));
    }
    out.row(cells, true);
    for (const Row& row : std::span(table.rows).first(std::min(table.rows.size(), max_rows))) {
        cells.clear();
        for (const Quantity& cell : row.cells) {
            cells.push_back(format_value(cell, language));
        }
        out.row(cells, false);
    }
    if (table.rows.size() > max_rows) {
        out.row({"…"}, false);
    }
}

/// Writes the first table, and also the second if both are short, as a battle has one for each side.
void write_first_tables(MarkupWriter& out, const Answer& answer, Language language) {
    std::size_t tables = 0;
    std::size_t rows = 0;
    for (const Figure& figure : answer.figures()) {
        if (const auto* table = std::get_if<Table>(&figure)) {
            rows += table->rows.size();
            ++tables;
            if (tables == 1 || (tables == 2 && rows <= max_rows)) {
                write_table(out, *table, language);
            }
        }
    }
}

/// Whether the path names a single value outside the folded sections.
bool is_outside_folds(const Form& form, std::string_view path) {
    return std::ranges::any_of(form.sections(), [path](const Section& section) {
        return !section.collapsed && std::ranges::any_of(section.fields, [path](const Field& field) {
            return field.input->name == path;
        });
    });
}

std::string csv_text(std::string_view text) {
    // A spreadsheet evaluates text that starts like a formula, even inside quotes.
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool formula = first != std::string_view::npos &&
                         std::string_view("=+-@").find(text[first]) != std::string_view::npos;
    std::string quoted = formula ? "\"'" : "\"";
    for (const char character : text) {
        quoted.append(character == '"' ? 2 : 1, character);
    }
    return quoted + '"';
}

std::string csv_cell(const Quantity& cell, Language language) {
    if (const auto* place = std::get_if<Coordinates>(&cell.content)) {
        return '[' + format_coordinates(*place) + ']'; // Without brackets, a spreadsheet reads a time
    }
    const auto number = cell.number();
    if (!number || std::holds_alternative<bool>(cell.content)) {
        return csv_text(format_value(cell, language));
    }
    if (!fits(*number)) {
        return {};
    }
    return with_decimal_mark(write_json(json_number(*number)), language);
}

} // namespace

std::string write_summary(const Calculator& calculator, const Inputs& inputs, const Answer& answer,
                          std::span<const Table> analysis_tables, std::string_view link, Markup markup,
                          Language language) {
    MarkupWriter out(markup);
    out.heading(translate(title_of(calculator), language));
    for (const Output* output : calculator.results) {
        const ResultValue* result_value = answer.find(output->name);
        if (result_value != nullptr && !result_value->structure && output->prominence != Prominence::Hidden) {
            const std::string value = format_value(result_value->value, language);
            out.item(out.escaped(translate(label_of(calculator, *output), language)) + ": " +
                     (output->prominence == Prominence::Headline ? out.bold(value) : out.escaped(value)));
        }
    }
    for (const Message& warning : answer.warnings()) {
        out.item("! " + out.escaped(translate(warning, language)));
    }
    auto listed = list_inputs(calculator, inputs, language);
    std::erase_if(listed, [&](const ListedInput& input) {
        const Field* field = calculator.form.find_field(input.path);
        const bool pasted =
            field != nullptr &&
            field->input->kind == Kind::Lines; // Pasted text is left out, as the tables show its content
        return pasted || (input.from_account && !is_outside_folds(calculator.form, input.path));
    });
    if (!listed.empty()) {
        out.heading(translate("app.inputs"_t, language));
    }
    for (const ListedInput& input : listed) {
        out.item(out.escaped(describe_path(calculator, input.path, language) + ": " + input.value));
    }
    for (const Table& table : analysis_tables) {
        write_table(out, table, language);
    }
    if (analysis_tables.empty()) {
        write_first_tables(out, answer, language);
    }
    return out.finish(link);
}

std::string write_csv(const Table& table, Language language) {
    const std::string_view separator = locale_of(language).csv_separator;
    std::string csv;
    const auto add_line = [&](const auto& cells) {
        for (const auto& cell : cells) {
            csv += &cell == cells.data() ? "" : separator;
            csv += csv_cell(cell, language);
        }
        csv += "\r\n";
    };
    add_line(table.columns);
    for (const Row& row : table.rows) {
        add_line(row.cells);
    }
    return csv;
}

} // namespace vzorce::app
