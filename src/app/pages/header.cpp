// The title and the commands beside it.
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "app/view_model/text_export.h"
#include "core/calculator/labels.h"
#include "core/calculator/link.h"

namespace vzorce::app {
namespace {

std::string full_link(Session& session) {
    return session.host().base_url() + write_link(session.portable_scenario());
}

void share(Session& session) {
    session.copy(full_link(session), "app.toast.link_copied"_t);
}

void copy_answer(Session& session, Markup markup) {
    std::vector<Table> analysis_tables;
    for (const auto& table : {solution_table(session), comparison_table(session)}) {
        if (table) {
            analysis_tables.push_back(*table);
        }
    }
    const CachedAnswer& current = session.answers().current();
    session.copy(write_summary(session.calculator(), current.inputs, *current.answer, analysis_tables,
                               full_link(session), markup, session.language()));
}

void add_copy_entries(Session& session, Node& dialog) {
    const auto add = [&](const char* id, Text label, Markup markup) {
        dialog.add(menu_entry(session, id, label, [&session, markup] { copy_answer(session, markup); }));
    };
    if (const CachedAnswer& current = session.answers().current(); current.answer && !current.stale) {
        add("copy.plain", "app.copy.plain"_t, Markup::Plain);
        add("copy.markdown", "app.copy.markdown"_t, Markup::Markdown);
        add("copy.bbcode", "app.copy.bbcode"_t, Markup::BBCode);
    }
}

void show_save_scenario(Session& session, const std::string& anchor) {
    show_name_dialog(session, anchor, "app.save_scenario"_t,
                     session.translate(title_of(session.calculator())), [&session](std::string_view name) {
                         session.workspace().save_scenario(name, session.workspace().page().scenario);
                         session.toast("app.toast.saved"_t);
                     });
}

void fill_copy_menu(Session& session, Node& dialog) {
    dialog.label = session.translate("app.copy"_t);
    add_copy_entries(session, dialog);
}

/// In the narrow layout, this menu also has the commands that do not fit in the header.
void fill_more_menu(Session& session, Node& dialog) {
    dialog.label = session.translate(title_of(session.calculator()));
    if (session.narrow()) {
        dialog.add(menu_entry(session, "menu.share", "app.share.link"_t, [&session] { share(session); }));
        add_copy_entries(session, dialog);
        if (session.workspace().can_redo()) {
            dialog.add(menu_entry(session, "menu.redo", "app.redo"_t, [&session] { session.redo(); }));
        }
    }
    add_compare_entries(session, dialog);
    dialog.add(link("menu.save", session.translate("app.save_scenario"_t),
                    [&session](std::string_view) { show_save_scenario(session, "more"); }));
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
        tools.add(command("copy", "app.copy"_t, Icon::Copy, Look::Plain, answered,
                          [](Session& s) { s.open_dialog("copy", fill_copy_menu); }));
    }
    tools.add(
        command("share", "app.share"_t, Icon::Share, narrow ? Look::IconOnly : Look::Primary, true, share));
    tools.add(command("more", "app.more"_t, Icon::More, Look::IconOnly, true,
                      [](Session& s) { s.open_dialog("more", fill_more_menu); }));
    header.add(std::move(tools));
    if (narrow) {
        header.add_unless_empty(build_headlines(session));
    }
    return header;
}

} // namespace vzorce::app
