// A game's overview: tiles that quote the answers of its pages.
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "app/pages/verdict.h"
#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

constexpr float min_tile_width = 400;
constexpr std::size_t max_tile_rows = 5;

const Table* find_table(const Answer& answer, Text title) {
    for (const Figure& figure : answer.figures()) {
        if (const auto* table = std::get_if<Table>(&figure); table != nullptr && table->title.text == title) {
            return table;
        }
    }
    return nullptr;
}

void add_first_rows(Session& session, Node& node, const Table& table, std::size_t columns,
                    const Clock& clock) {
    Node& grid = node.add(Node(Role::Table, node.id + ".table", session.translate(table.title)));
    const auto add_row = [&](const auto& cells) {
        Node& row = grid.add(Node(Role::TableRow));
        for (std::size_t column = 0; column < columns; ++column) {
            row.add(table_cell(session, cells.at(column), clock));
        }
    };
    add_row(table.columns);
    for (const Row& row : std::span(table.rows).first(std::min(max_tile_rows, table.rows.size()))) {
        add_row(row.cells);
    }
    if (table.rows.size() > max_tile_rows) {
        node.add(text(session.translate("app.overview.more"_t), Tone::Muted));
    }
}

void quote_answer(Session& session, Node& node, const Tile& tile, const Calculator& calculator,
                  const QuotedAnswer& quoted) {
    const Answer& answer = quoted.answer;
    if (const std::optional<Error>& error = answer.error()) {
        if (error->message.text != "core.error.required"_t) {
            node.add(text(session.translate(error->message), Tone::Muted));
        }
        return;
    }
    const Clock clock = session.clock_for(quoted.inputs);
    if (auto verdict = build_verdict(session, calculator, quoted.inputs, answer);
        verdict && tile.with_verdict) {
        node.add(std::move(*verdict)).look = Look::Plain;
    }
    Node results(Role::Results);
    for (const std::string_view name : tile.results) {
        if (const ResultValue* result = answer.find(name)) {
            results.add(result_node(session, node.id + '.' + std::string(name), calculator, *result, clock));
        }
    }
    node.add_unless_empty(std::move(results));
    if (const Table* table = tile.table.empty() ? nullptr : find_table(answer, tile.table)) {
        if (!tile.results.empty()) {
            node.add(text(session.translate(table->title), Tone::Muted));
        }
        add_first_rows(session, node, *table, tile.columns, clock);
    } else if (!tile.without_table.empty()) {
        node.add(text(session.translate(tile.without_table), Tone::Good));
    }
}

/// The subject whose picker the calculator's page shows first.
const Subject* first_subject(const Calculator& calculator) {
    const auto part = std::ranges::find_if(calculator.needs, [](const AccountPart* each) {
        return each->subject != nullptr && each->list == nullptr;
    });
    return part != calculator.needs.end() ? (*part)->subject : nullptr;
}

void quote_survey(Session& session, Node& node, const Tile& tile, const Calculator& calculator) {
    const Subject& subject = *first_subject(calculator);
    const std::span<const Answer> answers = session.survey(calculator, subject);
    const ParsedAccount& account = session.workspace().account();
    const std::vector<const Record*> records = account.records(subject);

    Table table{.title = tile.title, .columns = {subject.label}};
    for (const std::string_view name : tile.results) {
        table.columns.emplace_back(label_of(calculator, *calculator.find_result(name)));
    }
    const auto rank = [](const Row& row) {
        return std::pair(row.cells.back().number(), row.cells[1].number());
    };
    for (std::size_t index = 0; const Answer& answer : answers) {
        Row row{{account.describe(*subject.collection, *records[index++])}};
        for (const std::string_view name : tile.results) {
            const ResultValue* result = answer.find(name);
            const bool is_shown = result != nullptr && result->prominence == result->output->prominence;
            row.cells.push_back(is_shown ? result->value : Quantity());
        }
        if (!answer.error()) {
            const auto place = std::ranges::upper_bound(table.rows, rank(row), std::greater(), rank);
            table.rows.insert(place, std::move(row));
        }
    }
    if (!table.rows.empty()) {
        add_first_rows(session, node, table, table.columns.size(), Clock());
    }
    if (answers.size() < records.size()) {
        node.add(text(session.translate({"app.overview.checking"_t, {answers.size() + 1, records.size()}})));
    } else if (const auto refused =
                   std::ranges::find_if(answers, [](const Answer& each) { return each.error().has_value(); });
               refused != answers.end()) {
        const Message name = account.describe(*subject.collection, *records[refused - answers.begin()]);
        node.add(
            text(session.translate(name) + ": " + session.translate(refused->error()->message), Tone::Muted));
    }
}

/// Says which record a quoted page is about, if there is a choice.
void name_subject(Session& session, Node& node, const Calculator& calculator) {
    const Subject* subject = first_subject(calculator);
    Workspace& workspace = session.workspace();
    const auto lists_all = [subject](const AccountPart* part) {
        return part->subject == subject && part->list != nullptr;
    };
    if (subject != nullptr && !node.children.empty() && workspace.account().records(*subject).size() > 1 &&
        std::ranges::none_of(calculator.needs, lists_all)) {
        node.label += " · " + session.translate(workspace.account().describe(*subject->collection,
                                                                             *workspace.selected(*subject)));
    }
}

/// A page that has no answer yet says what it is for.
Node build_tile(Session& session, const Tile& tile, std::size_t number) {
    const Calculator* calculator = session.workspace().registry().find(tile.calculator.name);
    Node node(Role::Tile, "tile." + std::to_string(number), session.translate(tile.title));
    node.symbol = session.pages().symbol_named(tile.symbol);
    node.act = open_page(session, tile.calculator.name);
    if (calculator == nullptr || session.waits_for_dataset(*calculator)) {
        node.add(text(session.translate("app.loading"_t), Tone::Muted));
    } else if (!session.workspace().account().json().empty()) {
        if (tile.for_each_record) {
            quote_survey(session, node, tile, *calculator);
        } else {
            quote_answer(session, node, tile, *calculator, session.quote(*calculator));
            name_subject(session, node, *calculator);
        }
    }
    if (node.children.empty()) {
        node.add(text(session.translate(description_of(*calculator)), Tone::Muted));
    }
    return node;
}

} // namespace

void add_overview(Session& session, Node& main) {
    Workspace& workspace = session.workspace();
    if (workspace.account().json().empty()) {
        main.add(Node(Role::Section, "empty", session.translate("app.overview.empty"_t)))
            .add(build_ways_in(session));
    }
    Node& tiles = main.add(columns("tiles", min_tile_width, 3));
    for (const Tile& tile : session.pages().overview) {
        tiles.add(build_tile(session, tile, tiles.children.size()));
    }
    if (session.narrow()) {
        add_account_picker(session, main);
    }
}

} // namespace vzorce::app
