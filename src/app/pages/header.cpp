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

} // namespace

Node build_header(Session& session) {
    const CachedAnswer& current = session.answers().current();
    const bool narrow = session.narrow();
    Node header(Role::Header, "header");
    const auto command = [&session](const char* id, Text label, Icon icon, Look look, bool enabled,
                                    void (*act)(Session&)) {
        return button(id, session.translate(label),
                      enabled ? [&session, act](std::string_view) { act(session); } : Node::Act(), look,
                      icon);
    };
    if (narrow) {
        header.add(command("menu", "app.menu"_t, Icon::Menu, Look::IconOnly, true,
                           [](Session& s) { s.open_dialog("menu", fill_navigation_dialog); }));
    }
    header.add(Node(Role::Title, "title", session.translate(title_of(session.calculator())))).hint =
        narrow ? std::string() : session.translate(description_of(session.calculator()));

    Node tools(Role::Toolbar, "tools");
    if (!narrow) {
        add_title_fields(session, tools);
        add_account_picker(session, tools);
    }
    tools.add(command("undo", "app.undo"_t, Icon::Undo, Look::IconOnly, session.workspace().can_undo(),
                      [](Session& s) { s.undo(); }));
    if (!narrow) {
        const bool answered = current.answer && current.errors.empty();
        tools.add(command("redo", "app.redo"_t, Icon::Redo, Look::IconOnly, session.workspace().can_redo(),
                          [](Session& s) { s.redo(); }));
        tools.add(command("pin", "app.pin"_t, Icon::Pin, Look::Plain, answered, pin_scenario));
        tools.add(command("copy", "app.copy"_t, Icon::Copy, Look::Plain, can_copy(session),
                          [](Session& s) { s.open_dialog("copy", fill_copy_menu); }));
    }
    tools.add(command("share", "app.share"_t, Icon::Share, narrow ? Look::IconOnly : Look::Primary, true,
                      share_link));
    tools.add(command("more", "app.more"_t, Icon::More, Look::IconOnly, true,
                      [](Session& s) { s.open_dialog("more", fill_more_menu); }));
    header.add(std::move(tools));
    if (narrow) {
        header.add_unless_empty(build_headlines(session));
    }
    return header;
}

} // namespace vzorce::app
