// The list of scenarios that the player has saved under a name, and the ways to save, update and rename them.
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "app/state/visit.h"
#include "app/view_model/search.h"
#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

void confirm_saved(Session& session, const Message& done) {
    session.close_dialog();
    session.confirm_edit(done, "app.toast.not_stored"_t);
}

void update_saved(Session& session, const std::string& name) {
    session.workspace().update_scenario(session.workspace().scenario_named(name));
    confirm_saved(session, {"app.toast.updated"_t, {name}});
}

/// Adds the field for a name. Enter runs `confirm`, which may be empty.
void add_name_field(Session& session, Node& dialog, const Node::Act& confirm) {
    Node& field = dialog.add(dialog_field(session, session.translate("app.name"_t)));
    field.look = Look::IconOnly;
    field.as<Entry>().placeholder = field.label;
    if (confirm) {
        field.as<Entry>().submit = [confirm] { confirm({}); };
    }
}

void fill_save_dialog(Session& session, Node& dialog) {
    const std::string name(trim(session.ui_state().dialog_text));
    const Node::Act save = [&session, name](std::string_view) {
        session.workspace().save_scenario(name);
        confirm_saved(session, "app.toast.saved"_t);
    };
    const bool taken = !session.workspace().scenario_named(name).empty();
    const Node::Act confirm = name.empty() || taken ? Node::Act() : save;

    dialog.label = session.translate("app.save_scenario"_t);
    add_name_field(session, dialog, confirm);
    Node buttons(Role::Toolbar);
    if (taken) {
        dialog.add(text(session.translate("app.saved.taken"_t)));
        buttons.add(button(
            "dialog.replace", session.translate("app.saved.replace"_t),
            [&session, name](std::string_view) { update_saved(session, name); }, Look::Primary));
        buttons.add(button("dialog.keep_both", session.translate("app.saved.keep_both"_t), save));
    } else {
        buttons.add(button("dialog.confirm", session.translate("app.save"_t), confirm, Look::Primary));
    }
    dialog.add(std::move(buttons));
}

void fill_rename_dialog(Session& session, Node& dialog) {
    Workspace& workspace = session.workspace();
    const std::string name(trim(session.ui_state().dialog_text));
    const std::string id = workspace.scenario_named(workspace.visited_name());
    const std::string other = workspace.scenario_named(name);
    const bool taken = !other.empty() && other != id;
    Node::Act confirm;
    if (!name.empty() && !id.empty() && !taken) {
        confirm = [&session, id, name](std::string_view) {
            session.workspace().rename_scenario(id, name);
            confirm_saved(session, "app.toast.renamed"_t);
        };
    }

    dialog.label = session.translate("app.rename"_t);
    add_name_field(session, dialog, confirm);
    if (taken) {
        dialog.add(text(session.translate("app.saved.taken"_t)));
    }
    dialog.add(Node(Role::Toolbar))
        .add(button("dialog.confirm", session.translate("app.save"_t), confirm, Look::Primary));
}

void visit_saved(Session& session, const std::string& id) {
    const Json& document = session.workspace().store().get(key::of(key::scenarios, id));
    Json scenario = member(document, "scenario");
    put(scenario, Path() / saved_name_key, member(document, "name"));
    session.visit(scenario);
}

} // namespace

Node build_saved_list(Session& session, std::string_view query) {
    Node list(Role::Section, "saved", session.translate("app.saved"_t));
    const Store& store = session.workspace().store();
    const std::string visited = session.workspace().visited_name();
    for (const std::string& id : store.ids(key::scenarios)) {
        const std::string name(text_of(member(store.get(key::of(key::scenarios, id)), "name")));
        if (!matches(query, name)) {
            continue;
        }
        const auto open = [&session, id](std::string_view) { visit_saved(session, id); };
        const auto remove = [&session, id](std::string_view) {
            session.workspace().remove_scenario(id);
            session.confirm_edit("app.toast.removed"_t);
        };
        Node& entry = list.add(link("saved." + name, name, open, !name.empty() && name == visited));
        entry
            .add(button("remove." + entry.id, session.translate({"app.remove_named"_t, {name}}), remove,
                        Look::IconOnly, Icon::Close))
            .press_group = "remove.saved";
    }
    return list;
}

void add_save_entries(Session& session, Node& dialog) {
    const std::string name = session.workspace().visited_name();
    if (!name.empty()) {
        dialog.add(menu_entry(session, "menu.update", {"app.saved.update"_t, {name}},
                              [&session, name] { update_saved(session, name); }));
        dialog.add(link(
            "menu.rename", session.translate({"app.saved.rename"_t, {name}}),
            [&session, name](std::string_view) { session.open_dialog("more", fill_rename_dialog, name); }));
    }
    dialog.add(link("menu.save", session.translate("app.save_scenario"_t), [&session](std::string_view) {
        session.open_dialog("more", fill_save_dialog, session.translate(title_of(session.calculator())));
    }));
}

} // namespace vzorce::app
