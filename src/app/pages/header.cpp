// The title and the commands beside it.
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

void fill_copy_menu(Session& session, Node& dialog) {
    dialog.label = session.translate("app.copy"_t);
    add_copy_entries(session, dialog);
}

/// In the narrow layout, this menu also has the commands that do not fit in the header.
void fill_more_menu(Session& session, Node& dialog) {
    dialog.label = session.translate(title_of(session.calculator()));
    if (session.narrow()) {
        dialog.add(menu_entry(session, "menu.help", "app.help"_t, [&session] { show_help(session); }));
        dialog.add(
            menu_entry(session, "menu.share", "app.share.link"_t, [&session] { share_link(session); }));
        add_copy_entries(session, dialog);
        if (session.workspace().can_redo()) {
            dialog.add(menu_entry(session, "menu.redo", "app.redo"_t, [&session] { session.redo(); }));
        }
    }
    add_compare_entries(session, dialog);
    add_save_entries(session, dialog);
    if (!session.workspace().visiting()) {
        dialog.add(menu_entry(session, "menu.reset",
                              session.workspace().in_example() ? "app.reset"_t : "app.reset.own"_t,
                              [&session] { session.workspace().reset(); }));
    }
}

void fill_navigation_dialog(Session& session, Node& dialog) {
    dialog.label = "Vzorce";
    add_navigation(session, dialog);
    dialog.add(build_preferences(session));
}

Node command(Session& session, const char* id, Text label, Icon icon, Look look, bool enabled,
             void (*act)(Session&)) {
    return button(id, session.translate(label),
                  enabled ? [&session, act](std::string_view) { act(session); } : Node::Act(), look, icon);
}

void add_history_commands(Session& session, Node& tools) {
    tools.add(command(session, "undo", "app.undo"_t, Icon::Undo, Look::IconOnly,
                      session.workspace().can_undo(), [](Session& s) { s.undo(); }));
    if (!session.narrow()) {
        tools.add(command(session, "redo", "app.redo"_t, Icon::Redo, Look::IconOnly,
                          session.workspace().can_redo(), [](Session& s) { s.redo(); }));
    }
}

void add_answer_commands(Session& session, Node& tools) {
    const CachedAnswer& current = session.answers().current();
    if (!session.narrow()) {
        const bool answered = current.answer && current.errors.empty();
        tools.add(command(session, "pin", "app.pin"_t, Icon::Pin, Look::Plain, answered, pin_scenario));
        tools.add(command(session, "copy", "app.copy"_t, Icon::Copy, Look::Plain, can_copy(session),
                          [](Session& s) { s.open_dialog("copy", fill_copy_menu); }));
    }
    tools.add(command(session, "share", "app.share"_t, Icon::Share,
                      session.narrow() ? Look::IconOnly : Look::Primary, true, share_link));
    tools.add(command(session, "more", "app.more"_t, Icon::More, Look::IconOnly, true,
                      [](Session& s) { s.open_dialog("more", fill_more_menu); }));
}

Node build_tools(Session& session) {
    const PageKind kind = session.workspace().kind();
    Node tools(Role::Toolbar, "tools");
    if (kind == PageKind::Welcome) {
        return tools;
    }
    if (!session.narrow()) {
        if (kind == PageKind::Calculator) {
            add_title_fields(session, tools);
        }
        add_account_picker(session, tools);
    }
    add_history_commands(session, tools);
    if (!session.narrow() || kind == PageKind::Overview) {
        tools.add(command(session, "help", "app.help"_t, Icon::Info, Look::IconOnly, true, show_help));
    }
    if (kind == PageKind::Calculator) {
        add_answer_commands(session, tools);
    }
    return tools;
}

Node build_title(Session& session) {
    const auto title = [&session](Text name, Text about) {
        Node node(Role::Title, "title", session.translate(name));
        node.hint = session.narrow() ? std::string() : session.translate(about);
        return node;
    };
    switch (session.workspace().kind()) {
    case PageKind::Welcome: return title("app.welcome"_t, {});
    case PageKind::Overview: return title("app.overview"_t, "app.overview.about"_t);
    default: return title(title_of(session.calculator()), description_of(session.calculator()));
    }
}

} // namespace

Node build_header(Session& session) {
    Node header(Role::Header, "header");
    if (session.narrow()) {
        header.add(command(session, "menu", "app.menu"_t, Icon::Menu, Look::IconOnly, true,
                           [](Session& s) { s.open_dialog("menu", fill_navigation_dialog); }));
    }
    header.add(build_title(session));
    header.add(build_tools(session));
    if (session.workspace().kind() != PageKind::Calculator) {
        return header;
    }
    if (session.narrow()) {
        header.add_unless_empty(build_headlines(session));
    } else if (std::optional<Node> tabs = build_job_tabs(session)) {
        header.add(std::move(*tabs));
    }
    return header;
}

} // namespace vzorce::app
