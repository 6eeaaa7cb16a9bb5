// The language switch, and the settings dialog with export and import.
#include "app/pages/backup.h"
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "core/locale/format.h"

#include <algorithm>
#include <cctype>

namespace vzorce::app {
namespace {

Node setting_control(Session& session, const Input& setting, Text title, std::vector<Option> options,
                     std::string chosen) {
    return choice_control(
        session, "setting." + std::string(setting.name),
        {session.translate(title), std::move(options), std::move(chosen),
         [&session, declared = &setting](std::string_view key) { session.set_setting(*declared, key); }});
}

std::vector<Option> language_options() {
    std::vector<Option> options;
    for (const Language language : languages()) {
        std::string label(code_of(language));
        std::ranges::transform(label, label.begin(),
                               [](char letter) { return static_cast<char>(std::toupper(letter)); });
        options.push_back({std::string(code_of(language)), std::move(label)});
    }
    return options;
}

void fill_settings_dialog(Session& session, Node& dialog) {
    const Inputs& settings = session.settings();
    dialog.label = session.translate("app.settings"_t);
    dialog.add(
        setting_control(session, setting::theme, "app.theme"_t,
                        {{"system", session.translate("app.theme.system"_t)},
                         {"light", session.translate("app.theme.light"_t)},
                         {"dark", session.translate("app.theme.dark"_t)}},
                        std::string(setting::themes[static_cast<std::size_t>(settings[setting::theme])])));
    std::vector<Option> sizes;
    for (const int size : {100, 115, 135}) {
        sizes.push_back({std::to_string(size), format_value(as_percent(size), session.language())});
    }
    dialog.add(setting_control(session, setting::text_percent, "app.text_size"_t, sizes,
                               std::to_string(settings[setting::text_percent])));
    if (session.host().has_plain_view()) {
        dialog
            .add(toggle("setting.plain_view", session.translate("app.plain_view"_t),
                        settings[setting::plain_view],
                        [&session](bool on) { session.set_setting(setting::plain_view, on); }))
            .hint = session.translate("app.plain_view.help"_t);
    }
    dialog.add(text(session.translate("app.data.about"_t), Tone::Muted));
    if (const Text warning = retention_warning(session); !warning.empty()) {
        dialog.add(text(session.translate(warning), Tone::Muted));
    }
    Node& buttons = dialog.add(Node(Role::Toolbar));
    buttons.add(export_button(session, "export"));
    buttons.add(import_button(session, "import"));
    dialog.add(text(session.translate("app.credits"_t), Tone::Muted));
}

} // namespace

Node build_preferences(Session& session) {
    Node bar(Role::Toolbar, "preferences");
    bar.pinned = true;
    bar.add(setting_control(session, setting::language, "app.language"_t, language_options(),
                            std::string(code_of(session.language()))));
    const auto open = [&session](std::string_view) { session.open_dialog("settings", fill_settings_dialog); };
    bar.add(button("settings", session.translate("app.settings"_t), open, Look::IconOnly, Icon::Settings));
    return bar;
}

} // namespace vzorce::app
