// A page whose records are a spreadsheet: a column for each record, and a tab for each section of their form.
#include "app/pages/page.h"
#include "app/pages/records.h"
#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

/// A row has a child for each column. One that has no control there is an empty cell.
void add_rows(const Session& state, Node& sheet, const Records& records, const Field& field) {
    const std::vector<Path> paths = paths_to(field, records);
    const auto add_row = [&](const auto& control_for) {
        Node row(Role::SheetRow);
        row.children.reserve(paths.size());
        for (std::size_t column = 0; column < paths.size(); ++column) {
            const bool relevant = field.condition == nullptr || field.condition(records.values[column]) ||
                                  has_error(state, paths[column]);
            Node& cell = row.add(relevant ? control_for(column) : Node(Role::Cell));
            if (cell.act) {
                row.label = cell.label;
                row.symbol = cell.symbol;
                cell.label += ", " + sheet.children.front().children[column].label; // For a screen reader
                cell.hint.clear();
            }
        }
        if (!row.label.empty()) {
            sheet.add(std::move(row));
        }
    };
    if (!field.input->is_map()) {
        add_row([&](std::size_t column) { return single_control(state, *field.input, paths[column], true); });
        return;
    }
    for (const Item* item : shown_items(state, field, paths)) {
        add_row([&](std::size_t column) {
            return suits_record(state, field, records.values[column], paths[column], *item)
                       ? item_control(state, *field.input, paths[column], *item)
                       : Node(Role::Cell);
        });
    }
}

Node remove_row(const Session& state, const Records& records) {
    Node row(Role::SheetRow, {}, state.translate("app.delete"_t));
    for (std::size_t column = 0; column < records.paths.size(); ++column) {
        row.add(button(id_of(records.paths[column]) + ".remove",
                       state.translate({"app.remove_named"_t, {record_title(state, records, column)}}),
                       record_remover(records, column), Look::IconOnly, Icon::Close))
            .press_group = "sheet.remove";
    }
    return row;
}

/// Moves the focus from a cell to the next control in a direction, past any empty cells.
void move_focus(Session& session, std::ptrdiff_t row, std::ptrdiff_t column, int down, int right) {
    const std::vector<Node>& rows = session.page().find("sheet")->children;
    while (true) {
        row += down;
        column += right;
        if (row < 1 || row >= std::ssize(rows) || column < 0 || column >= std::ssize(rows.front().children)) {
            return;
        }
        if (const Node& cell = rows[static_cast<std::size_t>(row)].children[static_cast<std::size_t>(column)];
            cell.act) {
            session.focus(cell.id);
            return;
        }
    }
}

/// The arrows and Enter move as in a spreadsheet, instead of changing a value.
void bind_keys(Node& sheet) {
    for (int row = 0; Node& line : sheet.children) {
        for (int column = 0; Node& cell : line.children) {
            if (cell.act) {
                auto& entry = cell.as<Entry>();
                entry.submit = [row, column](Session& session) { move_focus(session, row, column, 1, 0); };
                entry.step = [row, column](Session& session, int up) {
                    move_focus(session, row, column, up > 0 ? -1 : 1, 0);
                };
                entry.across = [row, column](Session& session, int right) {
                    move_focus(session, row, column, 0, right);
                };
            }
            ++column;
        }
        ++row;
    }
}

/// A record that shows none of the section's fields gets no column, as a moon among the lifeforms.
Node build_sheet(const Session& state, const Records& all, const Section& section, std::string title) {
    Node sheet(Role::Sheet, "sheet", std::move(title));
    Node& head = sheet.add(Node(Role::SheetRow));
    Records records{all.input, all.path, {}, {}};
    for (std::size_t index = 0; index < all.paths.size(); ++index) {
        if (!shown_fields(state, section, all.values[index], all.paths[index]).empty()) {
            head.add(Node(Role::Cell, {}, record_title(state, all, index)));
            records.paths.push_back(all.paths[index]);
            records.values.push_back(all.values[index]);
        }
    }
    for (const Field* field : fields_of_any(state, records, section)) {
        add_rows(state, sheet, records, *field);
    }
    if (&section == &records.input->record().sections().front()) {
        sheet.add(remove_row(state, all));
    }
    bind_keys(sheet);
    return sheet;
}

bool has_error_in(const Session& state, const Field& field, const Path& path) {
    const auto has_invalid_entry = [&](ItemId item) {
        return has_error(state, path / field.input->items().find(item)->key);
    };
    return field.input->is_map() ? std::ranges::any_of(field.shown_items, has_invalid_entry)
                                 : has_error(state, path);
}

/// An invalid cell stays in sight until it is mended.
std::optional<std::size_t> section_with_error(const Session& state, const Records& records) {
    if (!has_error(state, records.path)) {
        return std::nullopt;
    }
    for (std::size_t index = 0; const Section& section : records.input->record().sections()) {
        for (const Field& field : section.fields) {
            if (std::ranges::any_of(paths_to(field, records),
                                    [&](const Path& path) { return has_error_in(state, field, path); })) {
                return index;
            }
        }
        ++index;
    }
    return std::nullopt;
}

} // namespace

const Field* sheet_field(const Session& state) {
    const std::vector<Field>& fields = state.calculator().form.sections().front().fields;
    const auto found = std::ranges::find(fields, Arrangement::Sheet, &Field::arrangement);
    return found != fields.end() && !state.narrow() ? &*found : nullptr;
}

void add_sheet_page(const Session& state, Node& main, const Field& field) {
    const Records records = read_records(state, *field.input, state.answers().current().inputs,
                                         Path{"inputs"} / field.input->name);
    const std::vector<Section>& sections = field.input->record().sections();
    std::vector<std::string> labels;
    labels.reserve(sections.size() + 1);
    for (const Section& section : sections) {
        labels.push_back(state.translate(section.title));
    }
    labels.push_back(state.translate("app.sheet.answer"_t));
    const std::size_t shown =
        records.paths.empty()
            ? sections.size()
            : section_with_error(state, records).value_or(chosen_tab(state, sheet_tabs_id, labels.size()));

    Node bar(Role::Toolbar, "sheet.bar");
    if (!records.paths.empty()) {
        bar.add(tab_bar(sheet_tabs_id, state.translate(label_of(state.calculator(), *field.input)), labels,
                        shown));
    }
    add_record_button(state, bar, field, records);
    add_second_kind_button(state, bar, field, records);
    Node controls(Role::Section);
    controls.add(std::move(bar));
    if (shown < sections.size()) {
        controls.add(build_sheet(state, records, sections[shown], labels[shown]));
    } else {
        Node answer = build_answer(state, controls.add(build_form(state)));
        controls.add(std::move(answer));
    }
    main.add(build_summary(state, controls));
    std::ranges::move(controls.children, std::back_inserter(main.children));
}

} // namespace vzorce::app
