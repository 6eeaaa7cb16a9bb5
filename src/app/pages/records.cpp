// Shows a list of records as a card or a tab for each, or as a grid with a column for each.
#include "app/pages/records.h"

#include "app/pages/analysis_controls.h"
#include "app/pages/fold_summary.h"
#include "app/pages/page.h"
#include "core/base/digits.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

std::string numbered_title(const Session& state, const Records& records, std::size_t index) {
    return state.translate(numbered_label(state.calculator(), *records.input, records.values, index));
}

Node record_card(const Session& state, const Records& records, std::size_t index) {
    return card(state, id_of(records.paths[index]), numbered_title(state, records, index),
                record_remover(records, index));
}

std::string tabs_id(const Path& list) {
    return "tabs." + id_of(list);
}

/// The first grid's columns are numbered and can be removed. The other grids' columns show the records'
/// names.
Node grid_column(const Session& state, const Records& records, std::size_t index, const std::string& id,
                 bool first_grid) {
    Node header = std::move(record_card(state, records, index).children.front());
    Node column(Role::GridColumn, id + '.' + std::to_string(index), header.label);
    const std::string name = first_grid ? "" : record_name(records.values[index]);
    header.label = name.empty() ? std::to_string(index + 1) : name;
    if (!first_grid) {
        header.children.clear();
    }
    column.add(std::move(header));
    return column;
}

/// Adds a table with a row for each field, or for each item of a map.
void add_grid(const Session& state, Node& parent, const Records& records,
              std::span<const Field* const> fields, const std::string& id, bool first_grid) {
    Node grid(Role::Grid, id);
    for (std::size_t i = 0; i < records.paths.size(); ++i) {
        Node& column = grid.add(grid_column(state, records, i, id, first_grid));
        for (const Field* field : fields) {
            const std::vector<Path> paths = paths_to(*field, records);
            if (!field->input->is_map()) {
                column.add(single_control(state, *field->input, paths[i], true));
                continue;
            }
            for (const Item* item : shown_items(state, *field, paths)) {
                column.add(item_control(state, *field->input, paths[i], *item));
            }
        }
    }
    parent.add(std::move(grid));
}

/// Returns the id of the control that gets the focus in a new record.
std::string first_control(const Input& input, const Path& record) {
    const Field& field = input.record().sections().front().fields.front();
    const Path path = record / field.input->name;
    if (!field.input->is_map()) {
        return id_of(path);
    }
    if (field.arrangement == Arrangement::Grid) {
        return id_of(path / field.input->items().items().front().key);
    }
    return field.shown_items.empty()
               ? add_button_id(path)
               : id_of(path / field.input->items().find(field.shown_items.front())->key);
}

void add_record(Session& session, const Field& field, const Path& path, const RecordKind* kind) {
    const Json list = at(session.scenario(), path).is_array() ? at(session.scenario(), path) : Json::array();
    // A new column starts as a copy of the last, unless that would put what the player lacks into their
    // account.
    const bool copies =
        field.arrangement == Arrangement::Grid && !session.calculator().is_bound(field.input->name);
    Json record = copies && !list.empty() ? Json(list.back()) : Json::object();
    for (const Input* input : field.input->record().inputs()) {
        if (input->kind == Kind::Line || input->kind == Kind::Coordinates) {
            put(record, Path() / input->name, nullptr);
        }
    }
    if (kind != nullptr) {
        put(record, Path() / kind->flag->name, true);
    }
    session.focus(first_control(*field.input, path / std::to_string(list.size())));
    session.ui_state().chosen_tabs[tabs_id(path)] = list.size();
    session.ui_state().chosen_tabs.erase(sheet_tabs_id);
    session.workspace().append(path, record);
}

/// Adds a grid for each section of the record's form.
void add_grids(const Session& state, Node& parent, const Field& field, const Records& records) {
    const std::vector<Section>& sections = records.input->record().sections();
    const std::string id = id_of(records.path) + ".grid";
    add_grid(state, parent, records, fields_of_any(state, records, sections.front()), id, true);
    add_record_button(state, parent, field, records);
    int number = 0;
    for (const Section& section : std::span(sections).subspan(1)) {
        const std::vector<const Field*> fields = fields_of_any(state, records, section);
        const std::string fold_id = id + ".fold." + std::to_string(number++);
        if (fields.empty()) {
            continue;
        }
        Node& group = parent.add(Node(Role::Section, fold_id + ".section"));
        Node& header =
            group.add(fold_header(state, fold_id, state.translate(section.title), !section.collapsed));
        for (const Field* each : fields) {
            if (std::ranges::any_of(paths_to(*each, records),
                                    [&](const Path& path) { return has_error(state, path); })) {
                force_open(header);
            }
        }
        if (header.on) {
            add_grid(state, group, records, fields, fold_id + ".table", false);
        }
    }
}

/// Shows the chosen record, or else one that has an error. Many records get a picker in place of tabs.
void add_one_record(const Session& state, Node& group, const Field& field, const Records& records) {
    const std::size_t tabs_in_column = state.narrow() ? 2 : 3;
    const std::size_t max_tabs = is_wide(state) ? 5 : tabs_in_column;
    const std::string id = tabs_id(records.path);
    const std::string title = state.translate(label_of(state.calculator(), *field.input));
    std::size_t shown = chosen_tab(state, id, records.paths.size());
    std::vector<std::string> labels;
    for (std::size_t index = 0; index < records.paths.size(); ++index) {
        labels.push_back(record_title(state, records, index));
        shown =
            has_error(state, records.paths[index]) && !has_error(state, records.paths[shown]) ? index : shown;
    }
    const std::string name = labels[shown];

    Node& bar = group.add(Node(Role::Toolbar, id + ".bar"));
    if (labels.size() <= max_tabs && field.arrangement == Arrangement::Tabs) {
        bar.add(tab_bar(id, title, std::move(labels), shown));
    } else {
        Choices choices{title, {}, std::to_string(shown), [id](Session& session, std::string_view key) {
                            session.ui_state().chosen_tabs[id] =
                                static_cast<std::size_t>(read_digits(key).value_or(0));
                        }};
        for (std::string& label : labels) {
            choices.options.push_back({std::to_string(choices.options.size()), std::move(label)});
        }
        bar.add(picker(state, id, std::move(choices)));
    }
    add_record_button(state, bar, field, records);
    if (bar.children.back().role == Role::Button) {
        bar.children.back().look = Look::IconOnly;
    }
    const std::string record_id = id_of(records.paths[shown]);
    if (Node::Act remove = record_remover(records, shown)) {
        bar.add(button(record_id + ".remove", state.translate({"app.remove_named"_t, {name}}),
                       std::move(remove), Look::IconOnly, Icon::Close))
            .press_group = id;
    }
    add_sections(state, group.add(Node(Role::Section, record_id)), records.values[shown],
                 records.paths[shown]);
}

} // namespace

Records read_records(const Session& state, const Input& input, const Inputs& scope, const Path& path) {
    Records records{&input, path, {}, {}};
    if (const auto* read = std::get_if<std::vector<Inputs>>(&scope.value_of(input))) {
        records.values = *read;
    } else if (const Json& list = at(state.scenario(), path); list.is_array()) {
        records.values.resize(std::min(list.size(), static_cast<std::size_t>(input.max)),
                              Inputs(input.record()));
    }
    for (std::size_t i = 0; i < records.values.size(); ++i) {
        records.paths.push_back(path / std::to_string(i));
    }
    return records;
}

std::string record_title(const Session& state, const Records& records, std::size_t index) {
    const Inputs& record = records.values[index];
    std::string name = record_name(record);
    if (name.empty()) {
        return numbered_title(state, records, index);
    }
    const auto& inputs = record.form().inputs();
    const auto place = std::ranges::find(inputs, Kind::Coordinates, &Input::kind);
    if (std::ranges::count(records.values, name, record_name) == 1 || place == inputs.end() ||
        !record.has(**place)) {
        return name;
    }
    return name + ' ' + format_coordinates(std::get<Coordinates>(record.value_of(**place)));
}

std::vector<const Field*> fields_of_any(const Session& state, const Records& records,
                                        const Section& section) {
    std::vector<const Field*> fields;
    for (std::size_t i = 0; i < records.paths.size(); ++i) {
        for (const Field* field : shown_fields(state, section, records.values[i], records.paths[i])) {
            const auto place = std::ranges::lower_bound(fields, field);
            if (place == fields.end() || *place != field) {
                fields.insert(place, field);
            }
        }
    }
    return fields;
}

std::vector<Path> paths_to(const Field& field, const Records& records) {
    std::vector<Path> paths = records.paths;
    for (Path& path : paths) {
        path.emplace_back(field.input->name);
    }
    return paths;
}

Node::Act record_remover(const Records& records, std::size_t index) {
    if (static_cast<double>(records.paths.size()) <= records.input->min) {
        return {};
    }
    return
        [path = records.paths[index], add = add_button_id(records.path)](Session& session, std::string_view) {
            remove_record(session, path);
            session.focus(add);
        };
}

void add_record_button(const Session& state, Node& parent, const Field& field, const Records& records,
                       const RecordKind* kind) {
    if (static_cast<double>(records.paths.size()) < field.input->max) {
        const auto add = [&field, path = records.path, kind](Session& session, std::string_view) {
            add_record(session, field, path, kind);
        };
        const Text label =
            kind != nullptr ? kind->add_label : label_of(state.calculator(), *field.input, "add");
        parent.add(button(add_button_id(kind != nullptr ? records.path / kind->flag->name : records.path),
                          state.translate(label), add, Look::Quiet, Icon::Add));
    }
}

void add_second_kind_button(const Session& state, Node& parent, const Field& field, const Records& records) {
    if (field.second_kind != nullptr && !records.paths.empty()) {
        add_record_button(state, parent, field, records, field.second_kind);
    }
}

Node records_control(const Session& state, const Field& field, const Inputs& scope, const Path& path,
                     std::string_view section_title) {
    const Records records = read_records(state, *field.input, scope, path);
    Node group = field_group(state, *field.input, path, section_title);
    if (field.arrangement != Arrangement::List && !records.paths.empty()) {
        (field.arrangement == Arrangement::Grid ? add_grids : add_one_record)(state, group, field, records);
        add_second_kind_button(state, group, field, records);
        return group;
    }
    for (std::size_t i = 0; i < records.paths.size(); ++i) {
        add_sections(state, group.add(record_card(state, records, i)), records.values[i], records.paths[i]);
    }
    add_record_button(state, group, field, records);
    return group;
}

} // namespace vzorce::app
