// Says which planet, town or loadout the page is about, and lets the player pick another.
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "core/calculator/labels.h"

namespace vzorce::app {

namespace {

std::string picker_id(const Subject& subject) {
    return std::string("subject.").append(subject.name);
}

void add_subject_buttons(const Session& state, Node& dialog, const Subject& subject) {
    const Workspace& workspace = state.workspace();
    const Input& list = *subject.collection->list;
    const std::string name_key(name_input(list.record())->name);
    const auto ask_for_name = [&](const char* id, Text label, const std::string& suggestion,
                                  const Node::Act& use) {
        return button(id, state.translate(label), [=, &subject](Session& session, std::string_view) {
            show_name_dialog(session, picker_id(subject), label, suggestion, use);
        });
    };

    Node& buttons = dialog.add(Node(Role::Toolbar));
    if (static_cast<double>(workspace.account().records(*subject.collection).size()) < list.max) {
        buttons.add(ask_for_name("subject.add", subject.add_label, {},
                                 [&subject, name_key](Session& session, std::string_view name) {
                                     session.workspace().add_record(subject, {{name_key, name}});
                                 }));
    }
    if (const Record* record = workspace.selected(subject)) {
        const Path path = Path() / list.name / record->id;
        buttons.add(ask_for_name("subject.rename", "app.rename"_t, record_name(record->values),
                                 [target = path / name_key](Session& session, std::string_view name) {
                                     session.workspace().set_in_account(target, name);
                                 }));
        buttons.add(button("subject.remove", state.translate("app.delete"_t),
                           [path](Session& session, std::string_view) {
                               session.close_dialog();
                               session.workspace().set_in_account(path, nullptr);
                               session.toast("app.toast.removed"_t);
                           }));
    }
}

void fill_subject_dialog(const Session& state, Node& dialog, const Subject& subject) {
    const Workspace& workspace = state.workspace();
    dialog.label = state.translate(subject.label);
    const Record* chosen = workspace.selected(subject);
    for (const Record* record : workspace.account().records(subject)) {
        const auto choose = [&subject, id = record->id](Session& session) {
            session.workspace().select(subject, id);
        };
        dialog
            .add(menu_entry(state, "subject.use." + record->id,
                            workspace.account().describe(*subject.collection, *record), choose))
            .on = record == chosen;
    }
    add_subject_buttons(state, dialog, subject);
}

void show_subject_dialog(Session& session, const Subject& subject) {
    session.open_dialog(picker_id(subject), [&subject](const Session& state, Node& dialog) {
        fill_subject_dialog(state, dialog, subject);
    });
}

} // namespace

void add_subject_pickers(const Session& state, Node& parent) {
    const Workspace& workspace = state.workspace();
    for (const AccountPart* part : state.calculator().needs) {
        const Subject* subject = part->subject;
        if (workspace.visiting() || subject == nullptr || part->list != nullptr ||
            parent.find(picker_id(*subject)) != nullptr) {
            continue;
        }
        Node& node = parent.add(Node(Role::Picker, picker_id(*subject), state.translate(subject->label)));
        node.as<Entry>().placeholder = state.translate("app.subject.none"_t);
        if (const Record* record = workspace.selected(*subject)) {
            node.value = state.translate(workspace.account().describe(*subject->collection, *record));
        }
        node.act = [subject](Session& session, std::string_view) { show_subject_dialog(session, *subject); };
    }
}

} // namespace vzorce::app
