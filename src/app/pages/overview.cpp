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

void add_first_rows(const Session& state, Node& node, const Table& table, std::size_t columns,
                    const Clock& clock) {
    Node& grid = node.add(Node(Role::Table, node.id + ".table", state.translate(table.title)));
    const auto add_row = [&](const auto& cells) {
        Node& row = grid.add(Node(Role::TableRow));
        for (std::size_t column = 0; column < columns; ++column) {
            row.add(table_cell(state, cells.at(column), clock));
        }
    };
    add_row(table.columns);
    for (const Row& row : std::span(table.rows).first(std::min(max_tile_rows, table.rows.size()))) {
        add_row(row.cells);
    }
    if (table.rows.size() > max_tile_rows) {
        node.add(text(state.translate("app.overview.more"_t), Tone::Muted));
    }
}

void quote_answer(const Session& state, Node& node, const Tile& tile, const Calculator& calculator,
                  const QuotedAnswer& quoted) {
    const Answer& answer = quoted.answer;
    if (const std::optional<Error>& error = answer.error()) {
        if (error->message.text != "core.error.required"_t) {
            node.add(text(state.translate(error->message), Tone::Muted));
        }
        return;
    }
    const Clock clock = state.clock_for(quoted.inputs);
    if (auto verdict = build_verdict(state, calculator, quoted.inputs, answer);
        verdict && tile.with_verdict) {
        node.add(std::move(*verdict)).look = Look::Plain;
    }
    Node results(Role::Results);
    for (const std::string_view name : tile.results) {
        if (const ResultValue* result = answer.find(name)) {
            results.add(result_node(state, node.id + '.' + std::string(name), calculator, *result, clock));
        }
    }
    node.add_unless_empty(std::move(results));
    if (const Table* table = tile.table.empty() ? nullptr : find_table(answer, tile.table)) {
        if (!tile.results.empty()) {
            node.add(text(state.translate(table->title), Tone::Muted));
        }
        add_first_rows(state, node, *table, tile.columns, clock);
    } else if (!tile.without_table.empty()) {
        node.add(text(state.translate(tile.without_table), Tone::Good));
    }
}

/// The subject whose picker the calculator's page shows first.
const Subject* first_subject(const Calculator& calculator) {
    const auto part = std::ranges::find_if(calculator.needs, [](const AccountPart* each) {
        return each->subject != nullptr && each->list == nullptr;
    });
    return part != calculator.needs.end() ? (*part)->subject : nullptr;
}

/// The indices of the answers that are no errors, in the tile's order.
std::vector<std::size_t> ranked(std::span<const Answer> answers, const Tile& tile) {
    const auto rank = [&](std::size_t index) {
        std::vector<std::optional<double>> numbers;
        for (const std::string_view name : tile.ranks_records_by) {
            const ResultValue* result = answers[index].find(name);
            numbers.push_back(result != nullptr ? result->value.number() : std::nullopt);
        }
        return numbers;
    };
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        if (!answers[index].error()) {
            order.insert(std::ranges::upper_bound(order, rank(index), std::greater(), rank), index);
        }
    }
    return order;
}

/// It opens the page about that record.
Node survey_row(const Session& state, const Tile& tile, const Subject& subject, const Record& record,
                const Answer& answer) {
    Node row(Role::TableRow, "survey." + record.id, state.translate(tile.title));
    row.add(table_cell(state, state.workspace().account().describe(*subject.collection, record), Clock()));
    for (const std::string_view name : tile.results) {
        const ResultValue* result = answer.find(name);
        const bool is_shown = result != nullptr && result->prominence == result->output->prominence;
        row.add(table_cell(state, is_shown ? result->value : Quantity(), Clock()));
    }
    row.act = [page = tile.calculator, &subject, id = record.id](Session& session, std::string_view) {
        session.open(*session.workspace().registry().find(page.name));
        session.workspace().select(subject, id);
    };
    return row;
}

void quote_survey(const Session& state, Node& node, const Tile& tile, const Calculator& calculator) {
    const Subject& subject = *first_subject(calculator);
    const std::span<const Answer> answers = state.survey(calculator, subject);
    const ParsedAccount& account = state.workspace().account();
    const std::vector<const Record*> records = account.records(subject);

    if (const std::vector<std::size_t> order = ranked(answers, tile); !order.empty()) {
        Node more =
            fold_header(state, node.id + ".all", state.translate({"app.all_rows"_t, {order.size()}}), false);
        Node& grid = node.add(Node(Role::Table, node.id + ".table", state.translate(tile.title)));
        Node& head = grid.add(Node(Role::TableRow));
        head.add(table_cell(state, subject.label, Clock()));
        for (const std::string_view name : tile.results) {
            head.add(table_cell(state, label_of(calculator, *calculator.find_result(name)), Clock()));
        }
        for (const std::size_t index :
             std::span(order).first(more.on ? order.size() : std::min(max_tile_rows, order.size()))) {
            grid.add(survey_row(state, tile, subject, *records[index], answers[index]));
        }
        if (order.size() > max_tile_rows) {
            node.add(std::move(more));
        }
    }
    if (answers.size() < records.size()) {
        node.add(text(state.translate({"app.overview.checking"_t, {answers.size() + 1, records.size()}})));
    } else if (const auto refused =
                   std::ranges::find_if(answers, [](const Answer& each) { return each.error().has_value(); });
               refused != answers.end()) {
        const Message name = account.describe(*subject.collection, *records[refused - answers.begin()]);
        node.add(
            text(state.translate(name) + ": " + state.translate(refused->error()->message), Tone::Muted));
    }
}

/// Says which record a quoted page is about, if there is a choice.
void name_subject(const Session& state, Node& node, const Calculator& calculator) {
    const Subject* subject = first_subject(calculator);
    const Workspace& workspace = state.workspace();
    const auto lists_all = [subject](const AccountPart* part) {
        return part->subject == subject && part->list != nullptr;
    };
    if (subject != nullptr && !node.children.empty() && workspace.account().records(*subject).size() > 1 &&
        std::ranges::none_of(calculator.needs, lists_all)) {
        node.label += " · " + state.translate(workspace.account().describe(*subject->collection,
                                                                           *workspace.selected(*subject)));
    }
}

/// A page that has no answer yet says what it is for.
Node build_tile(const Session& state, const Tile& tile, std::size_t number) {
    const Calculator* calculator = state.workspace().registry().find(tile.calculator.name);
    Node node(Role::Tile, "tile." + std::to_string(number), state.translate(tile.title));
    node.symbol = state.pages().symbol_named(tile.symbol);
    node.act = open_page(tile.calculator.name);
    if (calculator == nullptr || state.waits_for_dataset(*calculator)) {
        node.add(text(state.translate("app.loading"_t), Tone::Muted));
    } else if (!state.workspace().account().json().empty()) {
        if (!tile.ranks_records_by.empty()) {
            quote_survey(state, node, tile, *calculator);
        } else {
            quote_answer(state, node, tile, *calculator, state.quote(*calculator));
            name_subject(state, node, *calculator);
        }
    }
    if (node.children.empty()) {
        node.add(text(state.translate(tile.about.empty() ? description_of(*calculator) : tile.about),
                      Tone::Muted));
    }
    return node;
}

} // namespace

void add_overview(const Session& state, Node& main) {
    const Workspace& workspace = state.workspace();
    if (workspace.account().json().empty()) {
        main.add(Node(Role::Section, "empty", state.translate("app.overview.empty"_t)))
            .add(build_ways_in(state));
    }
    Node& tiles = main.add(columns("tiles", min_tile_width, 3));
    for (const Tile& tile : state.pages().overview) {
        tiles.add(build_tile(state, tile, tiles.children.size()));
    }
    if (state.narrow()) {
        add_account_picker(state, main);
    }
}

} // namespace vzorce::app
