// The language switch, and the settings dialog with export and import.
#include "app/pages/backup.h"
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "core/locale/format.h"

#include <algorithm>
#include <cctype>

namespace vzorce::app {
namespace {

Node setting_control(const Session& state, const Input& setting, Text title, std::vector<Option> options,
                     std::string chosen) {
    return choice_control(state, "setting." + std::string(setting.name),
                          {state.translate(title), std::move(options), std::move(chosen),
                           [declared = &setting](Session& session, std::string_view key) {
                               session.set_setting(*declared, key);
                           }});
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

void fill_settings_dialog(const Session& state, Node& dialog) {
    const Inputs& settings = state.settings();
    dialog.label = state.translate("app.settings"_t);
    dialog.add(
        setting_control(state, setting::theme, "app.theme"_t,
                        {{"system", state.translate("app.theme.system"_t)},
                         {"light", state.translate("app.theme.light"_t)},
                         {"dark", state.translate("app.theme.dark"_t)}},
                        std::string(setting::themes[static_cast<std::size_t>(settings[setting::theme])])));
    std::vector<Option> sizes;
    for (const int size : {100, 115, 135}) {
        sizes.push_back({std::to_string(size), format_value(as_percent(size), state.language())});
    }
    dialog.add(setting_control(state, setting::text_percent, "app.text_size"_t, sizes,
                               std::to_string(settings[setting::text_percent])));
    if (state.host().has_plain_view()) {
        dialog
            .add(toggle("setting.plain_view", state.translate("app.plain_view"_t),
                        settings[setting::plain_view],
                        [](Session& session, bool on) { session.set_setting(setting::plain_view, on); }))
            .hint = state.translate("app.plain_view.help"_t);
    }
    dialog.add(text(state.translate("app.data.about"_t), Tone::Muted));
    if (const Text warning = retention_warning(state); !warning.empty()) {
        dialog.add(text(state.translate(warning), Tone::Muted));
    }
    Node& buttons = dialog.add(Node(Role::Toolbar));
    buttons.add(export_button(state, "export"));
    buttons.add(import_button(state, "import"));
    dialog.add(text(state.translate("app.credits"_t), Tone::Muted));
}

} // namespace

Node build_preferences(const Session& state) {
    Node bar(Role::Toolbar, "preferences");
    bar.pinned = true;
    bar.add(setting_control(state, setting::language, "app.language"_t, language_options(),
                            std::string(code_of(state.language()))));
    const auto open = [](Session& session, std::string_view) {
        session.open_dialog("settings", fill_settings_dialog);
    };
    bar.add(button("settings", state.translate("app.settings"_t), open, Look::IconOnly, Icon::Settings));
    return bar;
}

} // namespace vzorce::app
