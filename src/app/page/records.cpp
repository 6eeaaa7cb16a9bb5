// A list of records: fleets as a card each, planets as one table with a column each.
#include "app/page/fields.h"
#include "core/labels.h"

namespace vzorce::app {
namespace {

struct Records {
    const Input* input;
    Path path;
    std::vector<Path> paths;
    std::vector<Inputs> values;
};

Records read_records(Session& session, const Input& input, const Inputs& scope, const Path& path) {
    Records records{&input, path, {}, {}};
    const Value& value = scope.at(*scope.form().slot_of(input.hash));
    if (const auto* read = std::get_if<std::vector<Inputs>>(&value)) {
        records.values = *read;
    } else if (const Json& list = at(session.scenario(), path); list.is_array()) {
        records.values.resize(std::min(list.size(), static_cast<std::size_t>(input.max)),
                              Inputs(input.record()));
    }
    for (std::size_t i = 0; i < records.values.size(); ++i) {
        records.paths.push_back(path / std::to_string(i));
    }
    return records;
}

/// An empty card for one record, with a button that removes it if the list may be shorter.
Node record_card(Session& session, const Records& records, std::size_t index) {
    Node::Act remove;
    if (static_cast<double>(records.paths.size()) > records.input->min) {
        remove = [&session, path = records.paths[index],
                  add = "add." + id_of(records.path)](std::string_view) {
            session.workspace().set(path, nullptr);
            session.focus(add);
        };
    }
    const Message title(label_of(session.calculator(), *records.input, "one"), {index + 1});
    return card(session, id_of(records.paths[index]), session.say(title), remove);
}

void add_grid_rows(Session& session, Node& grid, Node& below, const Records& records, const Field& field) {
    std::vector<Path> paths;
    bool shown = false;
    for (std::size_t i = 0; i < records.paths.size(); ++i) {
        paths.push_back(records.paths[i] / field.input->name);
        shown = shown || is_shown(session, field, records.values[i], paths.back());
    }
    if (!shown) {
        return;
    }
    const auto items = is_map(*field.input) ? shown_items(session, field, paths) : std::vector<const Item*>();
    for (std::size_t i = 0; i < paths.size(); ++i) {
        for (const Item* item : items) {
            grid.children[i].add(item_control(session, *field.input, paths[i], *item));
        }
        if (!is_map(*field.input)) {
            grid.children[i].add(single_control(session, *field.input, paths[i], true));
        }
    }
    if (is_map(*field.input)) {
        add_item_button(session, below, field, paths.front(), items);
    }
}

void add_grid(Session& session, Node& parent, const Records& records) {
    Node grid(Role::Grid, id_of(records.path) + ".grid");
    for (std::size_t i = 0; i < records.paths.size(); ++i) {
        Node head = record_card(session, records, i);
        Node& column = grid.add(Node(Role::GridColumn, head.id, head.children.front().label));
        column.add(std::move(head.children.front())).label = std::to_string(i + 1);
    }
    Node below(Role::Section, grid.id + ".more");
    int number = 0;
    for (const Section& section : records.input->record().sections()) {
        if (section.folded) {
            const std::string id = grid.id + '.' + std::to_string(number++);
            const bool open = below.add(fold_head(session, id, session.say(section.title), false)).on;
            if (!open && !has_error(session, records.path)) {
                continue;
            }
        }
        for (const Field& field : section.fields) {
            add_grid_rows(session, grid, below, records, field);
        }
    }
    parent.add(std::move(grid));
    parent.add_unless_empty(std::move(below));
}

} // namespace

Node records_control(Session& session, const Field& field, const Inputs& scope, const Path& path) {
    const Input& input = *field.input;
    const Records records = read_records(session, input, scope, path);
    Node group(Role::Section, id_of(path), session.say(label_of(session.calculator(), input)));
    group.look = Look::Quiet;
    group.error = error_at(session, path);
    if (field.grid && !records.paths.empty()) {
        add_grid(session, group, records);
    } else {
        for (std::size_t i = 0; i < records.paths.size(); ++i) {
            add_sections(session, group.add(record_card(session, records, i)), records.values[i],
                         records.paths[i]);
        }
    }
    if (static_cast<double>(records.paths.size()) < input.max) {
        const auto add = [&session, path, grid = field.grid](std::string_view) {
            Json list =
                at(session.scenario(), path).is_array() ? at(session.scenario(), path) : Json::array();
            // One planet is much like the last, but one fleet is not.
            list.push_back(grid && !list.empty() ? Json(list.back()) : Json::object());
            session.workspace().set(path, std::move(list));
        };
        const std::string label = session.say(label_of(session.calculator(), input, "add"));
        Node adder = button("add." + id_of(path), label, add, Look::Quiet, Icon::Add);
        const bool before_folds = !group.children.empty() && group.children.back().role == Role::Section;
        group.children.insert(group.children.end() - (before_folds ? 1 : 0), std::move(adder));
    }
    return group;
}

} // namespace vzorce::app
