// A few lines on how to use the open page.
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

void fill_help(const Session& state, Node& dialog) {
    dialog.label = state.translate("app.help"_t);
    const Text help = help_for(state.page_name());
    const std::string paragraphs = state.translate(help.empty() ? "app.loading"_t : help);
    for (const std::string_view paragraph : split(paragraphs, '\n')) {
        dialog.add(text(std::string(paragraph)));
    }
}

} // namespace

void show_help(Session& session) {
    session.open_dialog("help", fill_help);
    session.host().load_parts({.games = {}, .language = session.language(), .help = true},
                              [&session](const Result<void>& loaded) {
                                  loaded ? session.invalidate() : session.show_error(loaded.error());
                              });
}

} // namespace vzorce::app
