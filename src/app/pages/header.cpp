// The title and the commands beside it.
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

void fill_copy_menu(const Session& state, Node& dialog) {
    dialog.label = state.translate("app.copy"_t);
    add_copy_entries(state, dialog);
}

/// In the narrow layout, this menu also has the commands that do not fit in the header.
void fill_more_menu(const Session& state, Node& dialog) {
    dialog.label = state.translate(title_of(state.calculator()));
    if (state.narrow()) {
        dialog.add(menu_entry(state, "menu.help", "app.help"_t, show_help));
        dialog.add(menu_entry(state, "menu.share", "app.share.link"_t, share_link));
        add_copy_entries(state, dialog);
        if (state.workspace().can_redo()) {
            dialog.add(
                menu_entry(state, "menu.redo", "app.redo"_t, [](Session& session) { session.redo(); }));
        }
    }
    add_compare_entries(state, dialog);
    add_save_entries(state, dialog);
    if (!state.workspace().visiting()) {
        dialog.add(menu_entry(state, "menu.reset",
                              state.workspace().in_example() ? "app.reset"_t : "app.reset.own"_t,
                              [](Session& session) { session.workspace().reset(); }));
    }
}

void fill_navigation_dialog(const Session& state, Node& dialog) {
    dialog.label = "Vzorce";
    add_navigation(state, dialog);
    dialog.add(build_preferences(state));
}

Node command(const Session& state, const char* id, Text label, Icon icon, Look look, bool enabled,
             void (*act)(Session&)) {
    return button(id, state.translate(label),
                  enabled ? [act](Session& session, std::string_view) { act(session); } : Node::Act(), look,
                  icon);
}

void add_history_commands(const Session& state, Node& tools) {
    tools.add(command(state, "undo", "app.undo"_t, Icon::Undo, Look::IconOnly, state.workspace().can_undo(),
                      [](Session& session) { session.undo(); }));
    if (!state.narrow()) {
        tools.add(command(state, "redo", "app.redo"_t, Icon::Redo, Look::IconOnly,
                          state.workspace().can_redo(), [](Session& session) { session.redo(); }));
    }
}

void add_answer_commands(const Session& state, Node& tools) {
    const CachedAnswer& current = state.answers().current();
    if (!state.narrow()) {
        const bool answered = current.answer && current.errors.empty();
        tools.add(command(state, "pin", "app.pin"_t, Icon::Pin, Look::IconOnly, answered, pin_scenario));
        tools.add(command(state, "copy", "app.copy"_t, Icon::Copy, Look::Plain, can_copy(state),
                          [](Session& session) { session.open_dialog("copy", fill_copy_menu); }));
    }
    tools.add(command(state, "share", "app.share"_t, Icon::Share,
                      state.narrow() ? Look::IconOnly : Look::Primary, true, share_link));
    tools.add(command(state, "more", "app.more"_t, Icon::More, Look::IconOnly, true,
                      [](Session& session) { session.open_dialog("more", fill_more_menu); }));
}

Node build_tools(const Session& state) {
    const PageKind kind = state.workspace().kind();
    Node tools(Role::Toolbar, "tools");
    if (kind == PageKind::Welcome) {
        return tools;
    }
    if (!state.narrow()) {
        if (kind == PageKind::Calculator) {
            add_title_fields(state, tools);
        }
        add_account_picker(state, tools);
    }
    add_history_commands(state, tools);
    if (!state.narrow() || kind == PageKind::Overview) {
        tools.add(command(state, "help", "app.help"_t, Icon::Info, Look::IconOnly, true, show_help));
    }
    if (kind == PageKind::Calculator) {
        add_answer_commands(state, tools);
    }
    return tools;
}

Node build_title(const Session& state) {
    const auto title = [&state](Text name, Text about) {
        Node node(Role::Title, "title", state.translate(name));
        node.hint = state.narrow() ? std::string() : state.translate(about);
        return node;
    };
    switch (state.workspace().kind()) {
    case PageKind::Welcome: return title("app.welcome"_t, {});
    case PageKind::Overview: return title("app.overview"_t, "app.overview.about"_t);
    default: return title(title_of(state.calculator()), description_of(state.calculator()));
    }
}

} // namespace

Node build_header(const Session& state) {
    Node header(Role::Header, "header");
    if (state.narrow()) {
        header.add(command(state, "menu", "app.menu"_t, Icon::Menu, Look::IconOnly, true,
                           [](Session& session) { session.open_dialog("menu", fill_navigation_dialog); }));
    }
    header.add(build_title(state));
    header.add(build_tools(state));
    if (state.workspace().kind() != PageKind::Calculator) {
        return header;
    }
    if (state.narrow()) {
        header.add_unless_empty(build_headlines(state));
    } else if (std::optional<Node> tabs = build_job_tabs(state)) {
        header.add(std::move(*tabs));
    }
    return header;
}

} // namespace vzorce::app
