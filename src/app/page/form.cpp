// A form's sections and maps.
#include "app/page/fields.h"
#include "app/page/page.h"
#include "core/labels.h"

namespace vzorce::app {
namespace {

Node map_control(Session& session, const Field& field, const Path& path, std::string_view section_title) {
    const Calculator& calculator = session.calculator();
    Node group(Role::Section, id_of(path), session.say(label_of(calculator, *field.input)));
    if (group.label == section_title) {
        group.label.clear();
    }
    group.look = Look::Quiet;
    group.error = error_at(session, path);
    if (const Text help = label_of(calculator, *field.input, "help"); !help.empty()) {
        group.hint = session.say(help);
    }
    const auto items = shown_items(session, field, std::span(&path, 1));
    for (const Item* item : items) {
        Node& row = group.add(item_control(session, *field.input, path, *item));
        if (std::ranges::find(field.shown_items, item->id) == field.shown_items.end()) {
            const auto remove = [&session, path, item](std::string_view) {
                session.workspace().set(path / item->key, nullptr);
                session.focus("add." + id_of(path));
            };
            row.add(button(row.id + ".remove", session.say({"app.remove_named"_t, {row.label}}), remove,
                           Look::IconOnly, Icon::Close));
        }
    }
    add_item_button(session, group, field, path, items);
    if (!group.children.empty() && group.children.back().role == Role::Button) {
        group.children.back().value = session.say("app.add"_t);
    }
    return group;
}

Node build_section(Session& session, const Section& section, const Inputs& scope, const Path& path,
                   const std::string& id) {
    std::vector<const Field*> fields;
    for (const Field& field : section.fields) {
        if (!field.title && is_shown(session, field, scope, path / field.input->name)) {
            fields.push_back(&field);
        }
    }
    Node node(Role::Section, id);
    const std::string title = session.say(section.title);
    if (fields.empty()) {
        return node;
    }
    if (section.folded) {
        Node& head = node.add(fold_head(session, id + ".fold", title, false));
        if (!session.workspace().visiting() && std::ranges::all_of(fields, &Field::profile)) {
            head.value = session.say("app.profile.tag"_t);
        }
        const auto at_fault = [&](const Field* field) {
            return has_error(session, path / field->input->name);
        };
        // It stays open once the fault is mended, or it would close under the player's fingers.
        if (!head.on && std::ranges::any_of(fields, at_fault)) {
            head.act({});
            head.on = true;
        }
        if (!head.on) {
            return node;
        }
    } else {
        node.label = title;
    }
    for (const Field* field : fields) {
        const Path place = path / field->input->name;
        if (field->input->kind == Kind::Records) {
            node.add(records_control(session, *field, scope, place));
        } else if (is_map(*field->input)) {
            node.add_unless_empty(map_control(session, *field, place, title));
        } else {
            node.add(single_control(session, *field->input, place));
        }
    }
    return node;
}

} // namespace

void add_sections(Session& session, Node& parent, const Inputs& scope, const Path& path) {
    int number = 0;
    for (const Section& section : scope.form().sections()) {
        const std::string id = "section." + dotted(path / std::to_string(number++));
        parent.add_unless_empty(build_section(session, section, scope, path, id));
    }
}

void add_title_fields(Session& session, Node& parent) {
    for (const Section& section : session.calculator().form.sections()) {
        for (const Field& field : section.fields) {
            if (field.title) {
                parent.add(single_control(session, *field.input, Path{"inputs"} / field.input->name, true))
                    .hint.clear();
            }
        }
    }
}

Node build_form(Session& session) {
    Node form(Role::Form, "form", session.say("app.inputs"_t));
    add_sections(session, form, session.worksheet().own().inputs, {"inputs"});
    if (session.narrow()) {
        Node setup(Role::Section, "setup");
        add_title_fields(session, setup);
        add_profile_picker(session, setup);
        form.add_unless_empty(std::move(setup));
    }
    return form;
}

} // namespace vzorce::app
