// The profile picker, its dialog, and the note about the example profile.
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

std::string shown_name(Session& session, const std::string& name) {
    return name.empty() ? session.translate("app.profile.first"_t) : name;
}

Node::Act start_empty_profile(Workspace& workspace) {
    return [&workspace](std::string_view name) { workspace.add_profile(name, Json::object()); };
}

/// Whether the page uses any value of the unedited example profile.
bool shows_example_profile(Session& session) {
    const Workspace& workspace = session.workspace();
    const Calculator& calculator = session.calculator();
    if (workspace.visiting() || !workspace.profile_is_example()) {
        return false;
    }
    const Json profile = workspace.profile();
    return std::ranges::any_of(calculator.form.inputs(), [&](const Input* input) {
        return profile.contains(input->name) && in_profile(calculator, input->name);
    });
}

void fill_profiles_dialog(Session& session, Node& dialog) {
    Workspace& workspace = session.workspace();
    dialog.label = session.translate({"app.profile.title"_t, {title_of(workspace.game())}});
    dialog.add(text(session.translate("app.profile.about"_t), Tone::Muted));
    const std::string active = workspace.profile_name();
    const std::vector<std::string> names = workspace.profile_names();
    for (const std::string& name : names) {
        dialog
            .add(menu_entry(session, "profile.use." + name, {"app.verbatim"_t, {shown_name(session, name)}},
                            [&workspace, name] { workspace.use_profile(name); }))
            .on = name == active;
    }
    Node& buttons = dialog.add(Node(Role::Toolbar));
    const auto add = [&](const char* id, Text label, const std::string& suggestion, const Node::Act& use) {
        buttons.add(button(id, session.translate(label), [=, &session](std::string_view) {
            show_name_dialog(session, "profile", label, suggestion, use);
        }));
    };
    add("profile.new", "app.profile.new"_t, {}, start_empty_profile(workspace));
    add("profile.copy", "app.profile.copy"_t, active,
        [&workspace](std::string_view name) { workspace.add_profile(name, workspace.profile()); });
    add("profile.rename", "app.profile.rename"_t, active,
        [&workspace](std::string_view name) { workspace.rename_profile(name); });
    if (names.size() > 1) {
        buttons.add(
            button("profile.remove", session.translate("app.profile.remove"_t), [&session](std::string_view) {
                session.workspace().remove_profile();
                session.toast("app.toast.removed"_t);
            }));
    }
}

} // namespace

void add_profile_picker(Session& session, Node& parent) {
    const Calculator& calculator = session.calculator();
    const auto shared = [&](const Input* input) { return in_profile(calculator, input->name); };
    if (!session.workspace().visiting() && std::ranges::any_of(calculator.form.inputs(), shared)) {
        Node& node = parent.add(Node(Role::Picker, "profile", session.translate("app.profile"_t)));
        node.value = shown_name(session, session.workspace().profile_name());
        node.act = [&session](std::string_view) { session.open_dialog("profile", fill_profiles_dialog); };
    }
}

void add_example_note(Session& session, Node& parent) {
    if (shows_example_profile(session)) {
        const auto start = [&session](std::string_view) {
            show_name_dialog(session, "example.leave", "app.example.leave"_t, {},
                             start_empty_profile(session.workspace()));
        };
        Node& note = parent.add(Node(Role::Section, "example"));
        note.add(text(session.translate("app.example"_t), Tone::Muted));
        note.add(
            button("example.leave", session.translate("app.example.leave"_t), start, Look::Quiet, Icon::Add));
    }
}

} // namespace vzorce::app
