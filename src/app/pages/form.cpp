// A form's sections and maps.
#include "app/pages/account_values.h"
#include "app/pages/dataset_controls.h"
#include "app/pages/fields.h"
#include "app/pages/fold_summary.h"
#include "app/pages/page.h"
#include "app/pages/paste_box.h"
#include "app/pages/records.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

void add_item_rows(const Session& state, Node& group, const Field& field, const Path& path,
                   std::span<const Item* const> items) {
    for (const Item* item : items) {
        Node& row = group.add(item_control(state, *field.input, path, *item));
        mark_origin(state, row, path / item->key);
        if (std::ranges::find(field.shown_items, item->id) == field.shown_items.end()) {
            const auto remove = [path, item](Session& session, std::string_view) {
                session.workspace().set(path / item->key, nullptr);
                session.focus(add_button_id(path));
            };
            row.add(button(row.id + ".remove", state.translate({"app.remove_named"_t, {row.label}}), remove,
                           Look::IconOnly, Icon::Close));
        }
    }
    add_item_button(state, group, field, path, items);
    if (!group.children.empty() && group.children.back().role == Role::Button) {
        group.children.back().value = state.translate("app.add"_t);
    }
}

std::string outcome_at(const Session& state, const Path& path) {
    const std::optional<Answer>& answer = state.answers().current().answer;
    if (!answer) {
        return {};
    }
    const auto outcome =
        std::ranges::find(answer->outcomes(), dotted({path.begin() + 1, path.end()}), &Outcome::input);
    return outcome != answer->outcomes().end() ? "→ " + format_value(outcome->value, state.language())
                                               : std::string();
}

Node item_grid(const Session& state, const Input& input, const Path& path,
               std::span<const Item* const> items) {
    Node grid(Role::FieldGrid, id_of(path) + ".grid");
    for (const Item* item : items) {
        Node& cell = grid.add(item_control(state, input, path, *item));
        mark_origin(state, cell, path / item->key);
        if (state.calculator().wide) {
            cell.as<Entry>().outcome = outcome_at(state, path / item->key);
        }
    }
    return grid;
}

Node map_control(const Session& state, const Field& field, const Inputs& scope, const Path& path,
                 std::string_view section_title) {
    Node group = field_group(state, *field.input, path, section_title);
    std::vector<const Item*> items = shown_items(state, field, std::span(&path, 1));
    std::erase_if(items, [&](const Item* item) { return !suits_record(state, field, scope, path, *item); });
    if (field.arrangement == Arrangement::Grid) {
        group.add_unless_empty(item_grid(state, *field.input, path, items));
    } else {
        add_item_rows(state, group, field, path, items);
    }
    if (!group.children.empty()) {
        add_offers_button(state, group, *field.input, path);
        mark_origin(state, group, path);
    }
    return group;
}

Node section_fold(const Session& state, const std::string& id, std::string title,
                  std::span<const Field* const> fields, const Inputs& scope, const Path& path) {
    Node header = fold_header(state, id, std::move(title), false);
    const auto is_bound = [&](const Field* field) { return state.calculator().is_bound(field->input->name); };
    if (!state.workspace().visiting() && path.size() == 1 && std::ranges::all_of(fields, is_bound)) {
        header.value = state.translate("app.account.tag"_t);
    }
    const auto is_invalid = [&](const Field* field) { return has_error(state, path / field->input->name); };
    if (std::ranges::any_of(fields, is_invalid)) {
        force_open(header);
    }
    if (!header.on) {
        header.hint = summarise_fields(state, fields, scope, path);
    }
    return header;
}

Node build_section(const Session& state, const Section& section, const Inputs& scope, const Path& path,
                   const std::string& id) {
    Node node(Role::Section, id);
    const std::vector<const Field*> fields = shown_fields(state, section, scope, path);
    const std::string title = state.translate(section.title);
    if (fields.empty() ||
        (section.collapsed && !node.add(section_fold(state, id + ".fold", title, fields, scope, path)).on)) {
        return node;
    }
    node.label = section.collapsed ? "" : title;
    for (const Field* field : fields) {
        const Path field_path = path / field->input->name;
        if (field == sheet_field(state)) {
            continue;
        }
        if (field->input->kind == Kind::Records) {
            mark_origin(state, node.add(records_control(state, *field, scope, field_path, title)),
                        field_path);
        } else if (field->input->is_map()) {
            node.add_unless_empty(map_control(state, *field, scope, field_path, title));
        } else if (field->input->kind == Kind::Lines) {
            add_paste_box(state, node, *field->input, field_path);
        } else {
            mark_origin(state, node.add(single_control(state, *field->input, field_path)), field_path);
            add_suggestions(state, node, *field->input, scope, field_path);
            add_offers_button(state, node, *field->input, field_path);
        }
    }
    return node;
}

Node in_card(Node content) {
    Node card(Role::Card, content.id + ".card");
    card.add(std::move(content));
    return card;
}

/// The sections that face each other come first, and then the others, each in a card.
void add_wide_sections(const Session& state, Node& form) {
    constexpr float min_side_width = 380;
    constexpr float min_section_width = 310;
    const Inputs& inputs = state.answers().current().inputs;
    Node sides = columns("sides", min_side_width, 2);
    Node open = columns("sections", min_section_width, 2);
    Node folds(Role::Section, "folds");
    Node first(Role::Section, "first");

    bool faces_previous = false;
    for (int number = 0; const Section& section : inputs.form().sections()) {
        Node node =
            build_section(state, section, inputs, {"inputs"}, "section.inputs." + std::to_string(number++));
        const bool is_side = std::exchange(faces_previous, section.beside_next) || section.beside_next;
        if (is_side && !node.children.empty()) {
            if (Node& group = node.children.front(); node.label.empty() && group.role == Role::Section) {
                group.look = Look::Plain; // Its label heads the side
            }
            sides.add(in_card(std::move(node)));
        } else {
            (section.collapsed ? folds : first).add_unless_empty(std::move(node));
        }
    }
    for (Node* group : {&first, &folds}) {
        if (!group->children.empty()) {
            open.add(in_card(std::move(*group)));
        }
    }
    form.add_unless_empty(std::move(sides));
    form.add_unless_empty(std::move(open));
}

} // namespace

void add_sections(const Session& state, Node& parent, const Inputs& scope, const Path& path) {
    int number = 0;
    for (const Section& section : scope.form().sections()) {
        const std::string id = "section." + dotted(path / std::to_string(number++));
        parent.add_unless_empty(build_section(state, section, scope, path, id));
    }
}

void add_title_fields(const Session& state, Node& parent) {
    for (const Section& section : state.calculator().form.sections()) {
        for (const Field& field : section.fields) {
            if (field.title) {
                parent.add(single_control(state, *field.input, Path{"inputs"} / field.input->name, true))
                    .hint.clear();
            }
        }
    }
}

Node build_form(const Session& state) {
    Node form(Role::Form, "form", state.translate("app.inputs"_t));
    Node subjects(Role::Section, "subjects");
    add_subject_pickers(state, subjects);
    form.add_unless_empty(std::move(subjects));
    if (state.calculator().wide && !state.narrow()) {
        add_wide_sections(state, form);
        return form;
    }
    add_sections(state, form, state.answers().current().inputs, {"inputs"});
    add_dataset_buttons(state, form);
    if (state.narrow()) {
        Node setup(Role::Section, "setup");
        add_title_fields(state, setup);
        add_account_picker(state, setup);
        form.add_unless_empty(std::move(setup));
    }
    return form;
}

} // namespace vzorce::app
