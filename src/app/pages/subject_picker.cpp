// Says which planet, town or loadout the page is about, and lets the player pick another.
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "core/calculator/labels.h"

namespace vzorce::app {

namespace {

std::string picker_id(const Subject& subject) {
    return std::string("subject.").append(subject.name);
}

void add_subject_buttons(Session& session, Node& dialog, const Subject& subject) {
    Workspace& workspace = session.workspace();
    const Input& list = *subject.collection->list;
    const std::string name_key(name_input(list.record())->name);
    const auto ask_for_name = [&](const char* id, Text label, const std::string& suggestion,
                                  const Node::Act& use) {
        return button(id, session.translate(label), [=, &session, &subject](std::string_view) {
            show_name_dialog(session, picker_id(subject), label, suggestion, use);
        });
    };

    Node& buttons = dialog.add(Node(Role::Toolbar));
    if (static_cast<double>(workspace.account().records(*subject.collection).size()) < list.max) {
        buttons.add(ask_for_name("subject.add", subject.add_label, {},
                                 [&workspace, &subject, name_key](std::string_view name) {
                                     workspace.add_record(subject, {{name_key, name}});
                                 }));
    }
    if (const Record* record = workspace.selected(subject)) {
        const Path path = Path() / list.name / record->id;
        buttons.add(ask_for_name("subject.rename", "app.rename"_t, record_name(record->values),
                                 [&workspace, target = path / name_key](std::string_view name) {
                                     workspace.set_in_account(target, name);
                                 }));
        buttons.add(
            button("subject.remove", session.translate("app.delete"_t), [&session, path](std::string_view) {
                session.close_dialog();
                session.workspace().set_in_account(path, nullptr);
                session.toast("app.toast.removed"_t);
            }));
    }
}

void fill_subject_dialog(Session& session, Node& dialog, const Subject& subject) {
    Workspace& workspace = session.workspace();
    dialog.label = session.translate(subject.label);
    const Record* chosen = workspace.selected(subject);
    for (const Record* record : workspace.account().records(subject)) {
        const auto choose = [&workspace, &subject, id = record->id] { workspace.select(subject, id); };
        dialog
            .add(menu_entry(session, "subject.use." + record->id,
                            workspace.account().describe(*subject.collection, *record), choose))
            .on = record == chosen;
    }
    add_subject_buttons(session, dialog, subject);
}

} // namespace

void add_subject_pickers(Session& session, Node& parent) {
    Workspace& workspace = session.workspace();
    for (const AccountPart* part : session.calculator().needs) {
        const Subject* subject = part->subject;
        if (workspace.visiting() || subject == nullptr || part->list != nullptr ||
            parent.find(picker_id(*subject)) != nullptr) {
            continue;
        }
        Node& node = parent.add(Node(Role::Picker, picker_id(*subject), session.translate(subject->label)));
        node.as<Entry>().placeholder = session.translate("app.subject.none"_t);
        if (const Record* record = workspace.selected(*subject)) {
            node.value = session.translate(workspace.account().describe(*subject->collection, *record));
        }
        node.act = [&session, subject](std::string_view) {
            session.open_dialog(picker_id(*subject), [subject](Session& owner, Node& dialog) {
                fill_subject_dialog(owner, dialog, *subject);
            });
        };
    }
}

} // namespace vzorce::app
