// The account picker with its dialog, and the notice about the demonstration account.
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "core/calculator/labels.h"

namespace vzorce::app {

namespace {

Message account_label(const Workspace& workspace, std::string_view id) {
    if (id == example_id) {
        return "app.account.example"_t;
    }
    const std::string name = workspace.account_name(id);
    return name.empty() ? Message("app.account.first"_t) : Message("core.verbatim"_t, {name});
}

void remove_account(Session& session) {
    session.toast(session.workspace().in_example() ? "app.toast.example_reset"_t : "app.toast.removed"_t);
    if (session.workspace().game().dataset_calculator && !session.workspace().in_example()) {
        session.remove_dataset(); // A later account may get the same id
    }
    session.workspace().remove_account();
}

void add_account_buttons(const Session& state, Node& dialog) {
    const Workspace& workspace = state.workspace();
    Node& buttons = dialog.add(Node(Role::Toolbar));
    const auto add_naming = [&](const char* id, Text label, const std::string& suggestion,
                                const Node::Act& use) {
        buttons.add(button(id, state.translate(label), [=](Session& session, std::string_view) {
            show_name_dialog(session, "account", label, suggestion, use);
        }));
    };
    buttons.add(button(
        "account.edit", state.translate("app.account.edit"_t),
        [](Session& session, std::string_view) {
            session.open(
                *session.workspace().registry().find(session.workspace().game().account_calculator->name));
        },
        Look::Primary));
    add_naming("account.new", "app.account.new"_t, {},
               [](Session& session, std::string_view name) { session.workspace().add_account(name); });
    // The example cannot be copied, as its numbers must never become the player's.
    if (!workspace.in_example()) {
        const std::string name = workspace.account_name(workspace.account_id());
        add_naming("account.copy", "app.account.copy"_t, name, [](Session& session, std::string_view typed) {
            session.workspace().add_account(typed, true);
        });
        add_naming("account.rename", "app.rename"_t, name, [](Session& session, std::string_view typed) {
            session.workspace().rename_account(typed);
        });
    }
    buttons.add(
        button("account.remove",
               state.translate(workspace.in_example() ? "app.account.reset_example"_t : "app.delete"_t),
               [](Session& session, std::string_view) {
                   session.close_dialog();
                   remove_account(session);
               }));
}

void fill_accounts_dialog(const Session& state, Node& dialog) {
    const Workspace& workspace = state.workspace();
    dialog.label = state.translate({"app.account.title"_t, {title_of(workspace.game())}});
    dialog.add(text(state.translate("app.account.about"_t), Tone::Muted));
    std::vector<std::string> ids = own_accounts(workspace.store(), workspace.game());
    ids.emplace_back(example_id);
    for (const std::string& id : ids) {
        dialog
            .add(menu_entry(state, "account.use." + id, account_label(workspace, id),
                            [id](Session& session) { session.workspace().use_account(id); }))
            .on = id == workspace.account_id();
    }
    add_account_buttons(state, dialog);
}

} // namespace

void add_account_picker(const Session& state, Node& parent) {
    const Workspace& workspace = state.workspace();
    if (!workspace.visiting()) {
        Node& node = parent.add(Node(Role::Picker, "account", state.translate("app.account"_t)));
        node.value = state.translate(account_label(workspace, workspace.account_id()));
        node.act = [](Session& session, std::string_view) {
            session.open_dialog("account", fill_accounts_dialog);
        };
    }
}

void add_example_notice(const Session& state, Node& parent) {
    const Workspace& workspace = state.workspace();
    if (workspace.visiting() || !workspace.in_example() || workspace.kind() == PageKind::Welcome) {
        return;
    }
    const bool has_own = !own_accounts(workspace.store(), workspace.game()).empty();
    Node& node = parent.add(
        notice(state.translate(state.narrow() ? "app.example.short"_t : "app.example"_t), Tone::Plain));
    node.id = "example";
    node.add(button("example.leave", state.translate(has_own ? "app.visit.leave"_t : "app.example.leave"_t),
                    [](Session& session, std::string_view) { session.workspace().use_own_account(); }));
}

} // namespace vzorce::app
