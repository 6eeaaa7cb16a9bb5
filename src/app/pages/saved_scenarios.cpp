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

void fill_save_dialog(const Session& state, Node& dialog) {
    const std::string name(trim(state.ui_state().dialog_text));
    const Node::Act save = [name](Session& session, std::string_view) {
        session.workspace().save_scenario(name);
        confirm_saved(session, "app.toast.saved"_t);
    };
    const bool taken = !state.workspace().scenario_named(name).empty();
    const Node::Act confirm = name.empty() || taken ? Node::Act() : save;

    dialog.label = state.translate("app.save_scenario"_t);
    dialog.add(name_field(state, confirm));
    Node buttons(Role::Toolbar);
    if (taken) {
        dialog.add(text(state.translate("app.saved.taken"_t)));
        buttons.add(button(
            "dialog.replace", state.translate("app.saved.replace"_t),
            [name](Session& session, std::string_view) { update_saved(session, name); }, Look::Primary));
        buttons.add(button("dialog.keep_both", state.translate("app.saved.keep_both"_t), save));
    } else {
        buttons.add(button("dialog.confirm", state.translate("app.save"_t), confirm, Look::Primary));
    }
    dialog.add(std::move(buttons));
}

void fill_rename_dialog(const Session& state, Node& dialog) {
    const Workspace& workspace = state.workspace();
    const std::string name(trim(state.ui_state().dialog_text));
    const std::string id = workspace.scenario_named(workspace.visited_name());
    const std::string other = workspace.scenario_named(name);
    const bool taken = !other.empty() && other != id;
    Node::Act confirm;
    if (!name.empty() && !id.empty() && !taken) {
        confirm = [id, name](Session& session, std::string_view) {
            session.workspace().rename_scenario(id, name);
            confirm_saved(session, "app.toast.renamed"_t);
        };
    }

    dialog.label = state.translate("app.rename"_t);
    dialog.add(name_field(state, confirm));
    if (taken) {
        dialog.add(text(state.translate("app.saved.taken"_t)));
    }
    dialog.add(Node(Role::Toolbar))
        .add(button("dialog.confirm", state.translate("app.save"_t), confirm, Look::Primary));
}

void visit_saved(Session& session, const std::string& id) {
    const Json& document = session.workspace().store().get(key::of(key::scenarios, id));
    Json scenario = member(document, "scenario");
    put(scenario, Path() / saved_name_key, member(document, "name"));
    session.visit(scenario);
}

std::string saved_name(const Store& store, const std::string& id) {
    return std::string(text_of(member(store.get(key::of(key::scenarios, id)), "name")));
}

Node saved_entry(const Session& state, const std::string& id, const std::string& name, std::string node_id) {
    const auto open = [id](Session& session, std::string_view) { visit_saved(session, id); };
    const auto remove = [id](Session& session, std::string_view) {
        session.workspace().remove_scenario(id);
        session.confirm_edit("app.toast.removed"_t);
    };
    Node entry =
        link(std::move(node_id), name, open, name == text_of(member(state.scenario(), saved_name_key)));
    entry
        .add(button("remove." + entry.id, state.translate({"app.remove_named"_t, {name}}), remove,
                    Look::IconOnly, Icon::Close))
        .press_group = "remove.saved";
    return entry;
}

void fill_saved_dialog(const Session& state, Node& dialog) {
    const Store& store = state.workspace().store();
    dialog.label = state.translate("app.saved"_t);
    for (const std::string& id : store.ids(key::scenarios)) {
        dialog.add(saved_entry(state, id, saved_name(store, id), "saved_all." + id));
    }
}

} // namespace

/// Every key builds this list, so without a query it has only the latest.
Node build_saved_list(const Session& state, std::string_view query) {
    constexpr std::size_t max_listed = 5;
    Node list(Role::Section, "saved", state.translate("app.saved"_t));
    const Store& store = state.workspace().store();
    const std::vector<std::string> ids = store.ids(key::scenarios);
    const std::size_t listed = query.empty() ? std::min(ids.size(), max_listed) : ids.size();
    for (const std::string& id : std::span(ids).last(listed)) {
        if (const std::string name = saved_name(store, id); matches(query, name)) {
            list.add(saved_entry(state, id, name, "saved." + name));
        }
    }
    if (listed < ids.size()) {
        list.add(link("saved_all", state.translate({"app.saved.all"_t, {ids.size()}}),
                      [](Session& session, std::string_view) {
                          session.open_dialog("saved_all", fill_saved_dialog);
                      }))
            .icon = Icon::More;
    }
    return list;
}

void add_save_entries(const Session& state, Node& dialog) {
    const std::string name = state.workspace().visited_name();
    if (!name.empty()) {
        dialog.add(menu_entry(state, "menu.update", {"app.saved.update"_t, {name}},
                              [name](Session& session) { update_saved(session, name); }));
        dialog.add(link("menu.rename", state.translate({"app.saved.rename"_t, {name}}),
                        [name](Session& session, std::string_view) {
                            session.open_dialog("more", fill_rename_dialog, name);
                        }));
    }
    dialog.add(
        link("menu.save", state.translate("app.save_scenario"_t), [](Session& session, std::string_view) {
            session.open_dialog("more", fill_save_dialog, session.translate(title_of(session.calculator())));
        }));
}

} // namespace vzorce::app
