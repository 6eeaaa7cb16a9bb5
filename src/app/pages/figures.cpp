// Tables and plots.
#include "app/pages/controls.h"
#include "app/view_model/spreadsheet.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

constexpr std::size_t initial_rows = 20;
constexpr std::size_t max_rows = 500;
constexpr std::size_t max_rows_above_buttons = 8;

void show_row_menu(Session& session, const std::string& anchor, const std::string& title,
                   const std::vector<Action>& menu) {
    session.open_dialog(anchor, [title, menu](const Session& state, Node& dialog) {
        dialog.label = title;
        add_action_entries(state, dialog, menu);
    });
}

/// A first cell alone may fit several rows, as a level does on several planets.
std::string row_title(const Node& row) {
    const bool has_second =
        row.children.size() > 1 && !row.children[1].numeric && !row.children[1].label.empty();
    return row.children.front().label + (has_second ? " · " + row.children[1].label : "");
}

Node table_row(const Session& state, std::string id, const Row& row, std::size_t columns,
               const Clock& clock) {
    Node node(Role::TableRow, std::move(id));
    node.on = row.highlighted;
    for (std::size_t column = 0; column < columns; ++column) {
        node.add(table_cell(state, column < row.cells.size() ? row.cells[column] : Quantity(), clock));
    }
    if (row.action) {
        node.label = state.translate(row.action->label);
        node.act = [action = *row.action](Session& session, std::string_view) { session.perform(action); };
        node.press_group = node.id;
    } else if (!row.menu.empty()) {
        node.label = state.translate("app.more"_t);
        node.act = [id = node.id, title = row_title(node), menu = row.menu](
                       Session& session, std::string_view) { show_row_menu(session, id, title, menu); };
    }
    return node;
}

/// Says what a click on a row does, if it does the same on all.
void add_row_hint(const Session& state, Node& card, const Table& table) {
    std::string shared;
    for (const Row& row : table.rows) {
        const std::string label = row.action ? state.translate(row.action->label) : shared;
        if (!shared.empty() && label != shared) {
            return;
        }
        shared = label;
    }
    if (!shared.empty()) {
        card.add(text(state.translate({"app.row_hint"_t, {shared}}), Tone::Muted));
    }
}

Node table_buttons(const Session& state, const std::string& id, const Table& table) {
    Node buttons(Role::Toolbar);
    for (const Action& action : table.actions) {
        buttons.add(action_button(state, id + ".action." + std::to_string(buttons.children.size()), action));
    }
    return buttons;
}

void fill_csv_menu(const Session& state, Node& dialog, const Table& table) {
    dialog.label = state.translate("app.csv.title"_t);
    dialog.add(menu_entry(state, "csv.copy", "app.csv.copy"_t,
                          [table](Session& session) { session.copy(write_tsv(table, session.language())); }));
    dialog.add(menu_entry(state, "csv.save", "app.csv.save"_t, [table](Session& session) {
        // Without the byte order mark, Excel misreads the accents.
        session.save_file(std::string(session.calculator().id.name) + ".csv",
                          "\ufeff" + write_csv(table, session.language()));
    }));
}

void show_csv_menu(Session& session, const std::string& anchor, Table table) {
    session.open_dialog(anchor, [table = std::move(table)](const Session& state, Node& dialog) {
        fill_csv_menu(state, dialog, table);
    });
}

struct PlotDescriber {
    Language language;

    [[nodiscard]] std::string value(const Axis& axis, double number) const {
        return translate(axis.label, language) + ' ' + format_value(Quantity(number).in(axis.unit), language);
    }

    std::string operator()(const Chart& chart) const {
        constexpr std::size_t samples = 5;
        std::string text;
        const auto add = [&](Point point) {
            text += value(chart.x, point.x) + ": " + value(chart.y, point.y) + ". ";
        };
        for (const Marker& marker : chart.markers) {
            text += translate(marker.label, language) + ". ";
            add(marker.point);
        }
        for (const Series& series : chart.series) {
            text += translate(series.name, language) + ". ";
            const std::size_t count = std::min(samples, series.points.size());
            for (std::size_t i = 0; i < count; ++i) {
                add(series.points[i * (series.points.size() - 1) / std::max<std::size_t>(count - 1, 1)]);
            }
        }
        return text;
    }

    std::string operator()(const RangeMap& map) const {
        std::string ranges;
        const auto reached = [&](std::size_t i) { return i < map.reach.size() && map.reach[i] >= 0; };
        for (std::size_t i = 0; i < map.reach.size(); ++i) {
            if (reached(i) && (i == 0 || !reached(i - 1))) {
                ranges += (ranges.empty() ? "" : ", ") + std::to_string(i + 1);
            } else if (reached(i) && !reached(i + 1)) {
                ranges += "–" + std::to_string(i + 1);
            }
        }
        return translate(ranges.empty() ? Message("app.map.nothing"_t)
                                        : Message("app.map.in_reach"_t, {ranges}),
                         language);
    }

    std::string operator()(const LaneChart& chart) const {
        constexpr std::size_t max_spans = 12;
        std::string text;
        for (const Lane& lane : chart.lanes) {
            text += translate(lane.name, language) + ": ";
            for (const Span& span : std::span(lane.spans).first(std::min(max_spans, lane.spans.size()))) {
                text += translate(span.label, language) + ". ";
            }
        }
        return text;
    }

    std::string operator()(const MovableMap& movable) const {
        return translate(movable.map.description, language);
    }

    std::string operator()(const HeatMap& map) const {
        std::string text;
        for (const std::size_t row : {std::size_t{0}, map.ys.size() - 1}) {
            for (const std::size_t column : {std::size_t{0}, map.xs.size() - 1}) {
                text += value(map.x, map.xs[column]) + ", " + value(map.y, map.ys[row]) + ": " +
                        value(map.z, map.values[row * map.xs.size() + column]) + ". ";
            }
        }
        return text;
    }
};

} // namespace

Node table_cell(const Session& state, const Quantity& quantity, const Clock& clock) {
    Node node(Role::Cell, {}, format_value(clock.speak(quantity), state.language()));
    node.tone = quantity.tone;
    node.colour = quantity.colour;
    node.numeric = quantity.number().has_value() && !std::holds_alternative<bool>(quantity.content);
    if (const auto* message = std::get_if<Message>(&quantity.content)) {
        node.symbol = state.pages().symbol_for(message->text);
    }
    return node;
}

Node csv_button(const Session& state, const std::string& id, std::function<Table(const Session&)> table) {
    const auto open_menu = [id, table = std::move(table)](Session& session, std::string_view) {
        show_csv_menu(session, id + ".csv", table(session));
    };
    return button(id + ".csv", state.translate("app.csv"_t), open_menu, Look::Quiet);
}

Node table_card(const Session& state, const std::string& id, const Table& table, const Table* for_sheet) {
    Node node = card(state, id, state.translate(table.title));
    node.children.front().add(
        csv_button(state, id, [sheet = for_sheet != nullptr ? *for_sheet : table](const Session& /*unused*/) {
            return sheet;
        }));

    Node more =
        fold_header(state, id + ".all",
                    state.translate({table.rows.size() > max_rows ? "app.first_rows"_t : "app.all_rows"_t,
                                     {table.rows.size(), max_rows}}),
                    false);
    const bool cut = table.rows.size() > initial_rows + initial_rows / 2;
    const std::size_t limit = cut && !more.on ? initial_rows : max_rows;

    const bool buttons_first =
        table.rows.size() > max_rows_above_buttons; // A long table would push them out of sight
    if (buttons_first) {
        node.add_unless_empty(table_buttons(state, id, table));
    }
    const Clock clock = state.clock_for(state.answers().current().inputs);
    Node& grid = node.add(Node(Role::Table, id + ".table", state.translate(table.title)));
    grid.add(
        table_row(state, {}, {{table.columns.begin(), table.columns.end()}}, table.columns.size(), clock));
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        if (i < limit || (table.rows[i].highlighted && grid.children.size() < 2 * limit)) {
            grid.add(table_row(state, id + ".row." + std::to_string(i), table.rows[i], table.columns.size(),
                               clock));
        }
    }
    if (cut) {
        node.add(std::move(more));
    }
    add_row_hint(state, node, table);
    if (!buttons_first) {
        node.add_unless_empty(table_buttons(state, id, table));
    }
    return node;
}

Node plot_node(const Session& state, const std::string& id, Plot plot) {
    if (auto* chart = std::get_if<Chart>(&plot)) {
        for (Series& series : chart->series) {
            const Symbol* symbol = state.pages().symbol_for(series.name.text);
            series.colour = symbol != nullptr ? symbol->colour : 0;
        }
    }
    Node node(Role::Plot, id + ".plot", std::visit(PlotDescriber{state.language()}, plot));
    node.as<Drawing>().plot = std::make_unique<const Plot>(std::move(plot));
    return node;
}

Node plot_card(const Session& state, const std::string& id, const Message& title, Plot plot) {
    Node node = card(state, id, state.translate(title));
    node.add(plot_node(state, id, std::move(plot)));
    return node;
}

} // namespace vzorce::app
