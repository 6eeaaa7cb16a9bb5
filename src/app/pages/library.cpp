// The dialogs for what the player keeps: profiles, saved scenarios, settings, export and import.
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

void ask_for_name(Session& session, const std::string& anchor, Text title, std::string suggestion,
                  Node::Act use) {
    const auto content = [title, use = std::move(use)](Session& open, Node& dialog) {
        dialog.label = open.translate(title);
        Node& field = dialog.add(dialog_field(open, open.translate("app.name"_t)));
        field.look = Look::IconOnly;
        field.placeholder = field.label;
        Node::Act confirm;
        if (!trim(field.value).empty()) {
            confirm = [&open, use, name = field.value](std::string_view) {
                open.dismiss();
                use(name);
            };
            field.submit = [confirm] { confirm({}); };
        }
        dialog.add(Node(Role::Toolbar))
            .add(button("dialog.confirm", open.translate("app.save"_t), confirm, Look::Primary));
    };
    session.open_dialog(anchor, content, std::move(suggestion));
}

std::string shown_name(Session& session, const std::string& name) {
    return name.empty() ? session.translate("app.profile.first"_t) : name;
}

Node::Act start_empty_profile(Workspace& workspace) {
    return [&workspace](std::string_view name) { workspace.add_profile(name, Json::object()); };
}

/// Whether the page takes any value from a profile that is the example still.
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

void list_profiles(Session& session, Node& dialog) {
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
            ask_for_name(session, "profile", label, suggestion, use);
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

Node setting_chooser(Session& session, const Input& setting, Text title, std::vector<Option> options,
                     std::string chosen) {
    return chooser(
        session, "setting." + std::string(setting.name),
        {session.translate(title), std::move(options), std::move(chosen),
         [&session, declared = &setting](std::string_view key) { session.set_setting(*declared, key); }});
}

void list_settings(Session& session, Node& dialog) {
    const Inputs& settings = session.settings();
    dialog.label = session.translate("app.settings"_t);
    dialog.add(
        setting_chooser(session, setting::theme, "app.theme"_t,
                        {{"system", session.translate("app.theme.system"_t)},
                         {"light", session.translate("app.theme.light"_t)},
                         {"dark", session.translate("app.theme.dark"_t)}},
                        std::string(setting::themes[static_cast<std::size_t>(settings[setting::theme])])));
    std::vector<Option> sizes;
    for (const int size : {100, 115, 135}) {
        sizes.push_back({std::to_string(size), format_value(as_percent(size), session.language())});
    }
    dialog.add(setting_chooser(session, setting::text_percent, "app.text_size"_t, sizes,
                               std::to_string(settings[setting::text_percent])));
    if (session.host().has_plain_view()) {
        dialog
            .add(toggle("setting.plain_view", session.translate("app.plain_view"_t),
                        settings[setting::plain_view],
                        [&session](bool on) { session.set_setting(setting::plain_view, on); }))
            .hint = session.translate("app.plain_view.help"_t);
    }
    dialog.add(text(session.translate("app.data.about"_t), Tone::Muted));
    Node& buttons = dialog.add(Node(Role::Toolbar));
    buttons.add(button("export", session.translate("app.export"_t),
                       [&session](std::string_view) { export_state(session); }));
    buttons.add(button("import", session.translate("app.import"_t), [&session](std::string_view) {
        if (!session.host().pick_file()) {
            session.dismiss();
            session.toast("app.toast.drop_file"_t);
        }
    }));
    dialog.add(text(session.translate("app.credits"_t), Tone::Muted));
}

} // namespace

void add_profile_picker(Session& session, Node& parent) {
    const Calculator& calculator = session.calculator();
    const auto shared = [&](const Input* input) { return in_profile(calculator, input->name); };
    if (!session.workspace().visiting() && std::ranges::any_of(calculator.form.inputs(), shared)) {
        Node& node = parent.add(Node(Role::Picker, "profile", session.translate("app.profile"_t)));
        node.value = shown_name(session, session.workspace().profile_name());
        node.act = [&session](std::string_view) { session.open_dialog("profile", list_profiles); };
    }
}

void add_example_remark(Session& session, Node& parent) {
    if (shows_example_profile(session)) {
        const auto start = [&session](std::string_view) {
            ask_for_name(session, "example.leave", "app.example.leave"_t, {},
                         start_empty_profile(session.workspace()));
        };
        Node& remark = parent.add(Node(Role::Section, "example"));
        remark.add(text(session.translate("app.example"_t), Tone::Muted));
        remark.add(
            button("example.leave", session.translate("app.example.leave"_t), start, Look::Quiet, Icon::Add));
    }
}

void show_save_scenario(Session& session, const std::string& anchor) {
    ask_for_name(session, anchor, "app.save_scenario"_t, session.translate(title_of(session.calculator())),
                 [&session](std::string_view name) {
                     session.workspace().save_scenario(name, session.scenario());
                     session.toast("app.toast.saved"_t);
                 });
}

Node build_preferences(Session& session) {
    Node bar(Role::Toolbar, "preferences");
    bar.pinned = true;
    bar.add(setting_chooser(session, setting::language, "app.language"_t,
                            {{"en", "EN"}, {"sk", "SK"}, {"cs", "CS"}},
                            std::string(code_of(session.language()))));
    const auto open = [&session](std::string_view) { session.open_dialog("settings", list_settings); };
    bar.add(button("settings", session.translate("app.settings"_t), open, Look::IconOnly, Icon::Settings));
    return bar;
}

void export_state(Session& session) {
    session.save_file("vzorce.json", write_json(session.workspace().store().state()));
}

} // namespace vzorce::app
