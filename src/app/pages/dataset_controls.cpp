#include "app/pages/dataset_controls.h"

#include "app/pages/controls.h"
#include "app/pages/paste_box.h"
#include "core/base/digits.h"

namespace vzorce::app {
namespace {

/// The record that holds the field at the path, as in inputs.towns.2.name.
std::optional<RecordIndex> record_at(const Session& state, const Path& path) {
    if (path.size() == 2) {
        return std::nullopt;
    }
    return RecordIndex{state.calculator().form.find_field(path[1])->input,
                       static_cast<std::size_t>(read_digits(path[2]).value())};
}

void take_suggestion(Session& session, const Suggestion& suggestion, const Form& form, const Path& path) {
    Action action = suggestion.choose(session.answers().current().inputs);
    std::erase_if(action.changes, [&form](const Change& change) {
        return !change.record && !form.slot_of(change.input->hash);
    });
    for (Change& change : action.changes) {
        change.record = change.record ? change.record : record_at(session, path);
    }
    session.ui_state().last_edited.clear();
    session.perform(action);
    session.focus(id_of(path));
}

/// The answer knows the addresses, but the player needs them just before picking the files.
void add_download_links(const Session& state, Node& section) {
    const CachedAnswer& current = state.answers().current();
    if (!current.answer) {
        return;
    }
    Node links(Role::Toolbar);
    for (const Action& action : current.answer->actions()) {
        if (!action.url.empty()) {
            links.add(action_button(state, "download." + std::to_string(links.children.size()), action));
        }
    }
    section.add_unless_empty(std::move(links));
}

} // namespace

void add_dataset_buttons(const Session& state, Node& parent) {
    if (state.calculator().dataset_format == nullptr) {
        return;
    }
    Node& section = parent.add(Node(Role::Section, "dataset", state.translate("app.dataset.files"_t)));
    add_download_links(state, section);
    section.add(text(state.translate("app.dataset.about"_t), Tone::Muted));
    Node& buttons = section.add(Node(Role::Toolbar));
    buttons.add(pick_files_button(state, "dataset.pick", Look::Primary));
    if (state.dataset() && !state.workspace().in_example()) {
        buttons.add(button("dataset.remove", state.translate("app.dataset.remove"_t),
                           [](Session& session, std::string_view) {
                               session.ui_state().paste_remarks.clear();
                               session.remove_dataset();
                           }));
    }
    add_paste_remarks(state, section);
}

void add_suggestions(const Session& state, Node& parent, const Input& input, const Inputs& scope,
                     const Path& path) {
    if (input.kind != Kind::Line || state.ui_state().last_edited != dotted({path.begin() + 1, path.end()}) ||
        !state.dataset()) {
        return;
    }
    const SharedDataset& dataset = state.dataset();
    Node& field = parent.children.back();
    Node list(Role::Card, "suggestions");
    for (Suggestion& suggestion : dataset->suggest(input, field.value)) {
        Node& entry =
            list.add(link("suggestion." + std::to_string(list.children.size()), suggestion.name, {}));
        entry.hint = state.translate(suggestion.detail);
        // The suggestion refers to its dataset, so this keeps that alive.
        entry.act = [dataset, chosen = std::move(suggestion), form = &scope.form(), path](Session& session,
                                                                                          std::string_view) {
            take_suggestion(session, chosen, *form, path);
        };
    }
    if (!list.children.empty()) {
        field.hint.clear();
        field.as<Entry>().submit = as_submit(list.children.front().act);
        field.as<Entry>().step = [first = list.children.front().id](Session& session, int) {
            session.focus(first);
        };
        parent.add(std::move(list));
    }
}

} // namespace vzorce::app
