#include "app/view_model/text_export.h"

#include "core/base/unicode_text.h"
#include "core/locale/format.h"

#include <algorithm>
#include <array>
#include <limits>

namespace vzorce::app {
namespace {

/// How much of a summary is written.
struct Extent {
    std::size_t tables;
    std::size_t rows;
    std::size_t lines;      ///< Of the inputs, and of the warnings
    std::size_t characters; ///< Of one value
    bool details = true;    ///< The results besides the headlines, and all remarks
};

constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

/// From all to the least. Rows go first, as the inputs are what the reader cannot guess.
constexpr std::array extents{Extent{unlimited, max_copied_rows, unlimited, unlimited},
                             Extent{unlimited, 15, unlimited, unlimited},
                             Extent{unlimited, 10, unlimited, unlimited},
                             Extent{unlimited, 7, unlimited, 300},
                             Extent{unlimited, 5, 20, 200},
                             Extent{unlimited, 5, 20, 120, false},
                             Extent{unlimited, 3, 12, 100, false},
                             Extent{2, 3, 8, 80, false},
                             Extent{1, 3, 5, 60, false}};
/// This fits whatever the summary holds.
constexpr Extent least_extent{0, 0, 2, 60, false};

/// Cuts between the entries of a list where it can, so that no number loses digits.
std::string cut_to(const std::string& text, std::size_t characters) {
    std::string_view rest = text;
    for (std::size_t count = 0; count < characters && !rest.empty(); ++count) {
        take_character(rest);
    }
    if (rest.empty()) {
        return text;
    }
    const std::size_t end = text.size() - rest.size();
    return text.substr(0, std::min({text.rfind(entry_separator, end), text.rfind(' ', end), end})) + " …";
}

/// Takes the highlighted rows, and as many of the first as are left.
std::vector<const Row*> chosen_rows(const Table& table, std::size_t count) {
    std::size_t highlighted =
        std::min<std::size_t>(std::ranges::count(table.rows, true, &Row::highlighted), count);
    std::size_t others = count - highlighted;
    std::vector<const Row*> rows;
    for (const Row& row : table.rows) {
        if (std::size_t& left = row.highlighted ? highlighted : others; left > 0) {
            rows.push_back(&row);
            --left;
        }
    }
    return rows;
}

class SummaryWriter {
public:
    SummaryWriter(const Markup& markup, const Extent& extent, Language language)
        : out_(markup), extent_(extent), language_(language) {}

    std::string write(const Summary& summary, bool with_link) {
        out_.heading(summary.title);
        for (const Fact& result : summary.results) {
            if (result.headline || extent_.details) {
                add_fact(result);
            }
        }
        for (const Message& warning : first_of(summary.warnings, extent_.lines)) {
            out_.item("! " + out_.escaped(translate(warning, language_)));
        }
        add_rest_note("app.copy.more_warnings"_t, summary.warnings.size(), extent_.lines);
        add_facts("app.solve.title"_t, summary.solution);
        for (const Table& table : first_of(summary.tables, extent_.tables)) {
            add_table(table);
        }
        add_facts("app.inputs"_t, summary.inputs);
        if (with_link && summary.site.empty()) {
            out_.bare_link(translate("app.copy.paste_link"_t, language_), summary.fragment);
        } else if (with_link) {
            out_.link(summary.site + summary.fragment);
        }
        return out_.take();
    }

private:
    template <typename T>
    static std::span<const T> first_of(const std::vector<T>& all, std::size_t count) {
        return std::span(all).first(std::min(all.size(), count));
    }

    void add_rest_note(Text note, std::size_t count, std::size_t shown) {
        if (count > shown) {
            out_.line(out_.escaped(translate({note, {count - shown}}, language_)));
        }
    }

    void add_fact(const Fact& fact) {
        const std::string value = cut_to(fact.value, extent_.characters);
        const bool remarked = extent_.details && !fact.remark.empty();
        out_.item(out_.escaped(fact.label) + ": " + (fact.headline ? out_.bold(value) : out_.escaped(value)) +
                  (remarked ? " (" + out_.escaped(fact.remark) + ')' : ""));
    }

    void add_facts(Text title, const std::vector<Fact>& facts) {
        if (!facts.empty()) {
            out_.heading(translate(title, language_));
        }
        for (const Fact& fact : first_of(facts, extent_.lines)) {
            add_fact(fact);
        }
        add_rest_note("app.copy.more_inputs"_t, facts.size(), extent_.lines);
    }

    void add_table(const Table& table) {
        const std::vector<const Row*> rows = chosen_rows(table, extent_.rows);
        std::vector<TextColumn> columns;
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            TextColumn column{{translate(table.columns[index], language_)}};
            bool empty = true;
            for (const Row* row : rows) {
                // A countdown is stale once it is posted.
                const Quantity cell = index < row->cells.size() && !row->cells[index].runs_down
                                          ? row->cells[index]
                                          : Quantity();
                empty = column.cells.emplace_back(format_value(cell, language_)).empty() && empty;
                column.numeric =
                    column.numeric || (cell.number() && !std::holds_alternative<bool>(cell.content));
            }
            if (!empty) {
                columns.push_back(std::move(column));
            }
        }
        if (!columns.empty()) {
            out_.heading(translate(table.title, language_));
            out_.table(columns);
            add_rest_note("app.copy.more_rows"_t, table.rows.size(), rows.size());
        }
    }

    MarkupWriter out_;
    Extent extent_;
    Language language_;
};

} // namespace

WrittenSummary write_summary(const Summary& summary, const Markup& markup, Language language) {
    for (const bool with_link : {true, false}) {
        for (const Extent& extent : extents) {
            std::string text = SummaryWriter(markup, extent, language).write(summary, with_link);
            if (markup.dialect != Dialect::Discord || length_in_utf16(text) <= discord_characters) {
                return {std::move(text), &extent != extents.data(), with_link};
            }
        }
    }
    return {SummaryWriter(markup, least_extent, language).write(summary, false), true, false};
}

} // namespace vzorce::app
