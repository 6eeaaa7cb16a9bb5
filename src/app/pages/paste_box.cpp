#include "app/pages/paste_box.h"

#include "app/pages/controls.h"
#include "app/pages/fields.h"
#include "core/base/unicode_text.h"

namespace vzorce::app {
namespace {

/// A text that grows by this much at once was pasted by a keyboard that does not say so.
constexpr std::size_t least_pasted_bytes = 20;

/// The box holds a text only until it has been read. One that a link or an earlier release put there shows
/// until the next paste.
void take_typing(const Session& state, Node& box) {
    if (is_facts(box.value)) {
        box.value.clear();
        box.as<Entry>().placeholder = state.translate("app.paste.more"_t);
    }
    box.value = state.ui_state().paste_draft.value_or(box.value);
    box.act = [size = box.value.size()](Session& session, std::string_view typed) {
        session.ui_state().paste_draft = typed;
        if (typed.size() >= size + least_pasted_bytes) {
            session.paste(typed);
        }
    };
}

} // namespace

void add_paste_box(const Session& state, Node& parent, const Input& input, const Path& path) {
    Node box = single_control(state, input, path);
    const bool is_example =
        state.workspace().in_example() &&
        box.value == text_of(member(parse_trusted(state.calculator().example), input.name));
    const bool can_clear = !is_example && !box.value.empty();
    if (is_example) {
        box.as<Entry>().placeholder = std::exchange(box.value, {});
    }
    const bool keeps_facts = state.is_paste_box(box.id);
    if (keeps_facts) {
        take_typing(state, box);
    }

    const std::string id = box.id;
    Node buttons(Role::Toolbar);
    const std::string draft = state.ui_state().paste_draft.value_or("");
    if (keeps_facts && !trim(draft).empty()) {
        buttons.add(button(
            "read." + id, state.translate("app.paste.read"_t),
            [draft](Session& session, std::string_view) { session.paste(draft); }, Look::Primary));
    }
    buttons.add(pick_files_button(state, "pick." + id, Look::Quiet));
    if (can_clear || !draft.empty()) {
        const auto clear = [path](Session& session, std::string_view) {
            session.ui_state().paste_remarks.clear();
            // What is being typed goes first, and what is kept only with a second press.
            if (std::exchange(session.ui_state().paste_draft, std::nullopt).value_or("").empty()) {
                session.workspace().set(path, "");
            }
            session.focus(id_of(path));
        };
        buttons.add(button("clear." + id, state.translate("app.clear"_t), clear, Look::Quiet, Icon::Close));
    }
    parent.add(std::move(box));
    parent.add(std::move(buttons));
    add_paste_remarks(state, parent);
}

Node pick_files_button(const Session& state, std::string id, Look look) {
    const auto pick = [](Session& session, std::string_view) {
        if (!session.host().pick_file()) {
            session.toast("app.paste.drop"_t);
        }
    };
    return button(std::move(id), state.translate("app.paste.pick"_t), pick, look);
}

void add_paste_remarks(const Session& state, Node& parent) {
    for (const std::string& remark : state.ui_state().paste_remarks) {
        parent.add(text(remark, Tone::Muted));
    }
}

} // namespace vzorce::app
