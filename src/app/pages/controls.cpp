#include "app/pages/controls.h"

#include "app/view_model/search.h"
#include "core/base/unicode_text.h"

namespace vzorce::app {
namespace {

constexpr std::size_t max_without_filter = 10;

void fill_choices_dialog(const Session& state, Node& dialog, const Choices& choices) {
    dialog.label = choices.title;
    const std::string filter = excerpt(state.ui_state().dialog_text);
    Node list(Role::Section, "choices");
    for (const Option& option : choices.options) {
        if (matches(filter, option.label) || matches(filter, option.name)) {
            const auto choose = [act = choices.choose, key = option.key](Session& session, std::string_view) {
                session.close_dialog();
                act(session, key);
            };
            list.add(link("choice." + option.key, option.label, choose, option.key == choices.chosen));
        }
    }
    if (choices.options.size() > max_without_filter) {
        Node& field = dialog.add(dialog_field(state, state.translate("app.filter"_t)));
        field.icon = Icon::Search;
        field.look = Look::IconOnly;
        field.pinned = true;
        field.as<Entry>().placeholder = field.label;
        if (!list.children.empty()) {
            field.as<Entry>().submit = as_submit(list.children.front().act);
        }
    }
    dialog.add(list.children.empty() ? text(state.translate("app.nothing_found"_t), Tone::Muted)
                                     : std::move(list));
}

void fill_name_dialog(const Session& state, Node& dialog, Text title, const Node::Act& use) {
    const std::string& name = state.ui_state().dialog_text;
    Node::Act confirm;
    if (!trim(name).empty()) {
        confirm = [use, name](Session& session, std::string_view) {
            session.close_dialog();
            use(session, name);
        };
    }
    dialog.label = state.translate(title);
    dialog.add(name_field(state, confirm));
    dialog.add(Node(Role::Toolbar))
        .add(button("dialog.confirm", state.translate("app.save"_t), confirm, Look::Primary));
}

} // namespace

Command<> as_submit(Node::Act act) {
    return act ? [act = std::move(act)](Session& session) { act(session, {}); } : Command<>();
}

void show_choices(Session& session, const std::string& anchor, Choices choices) {
    session.open_dialog(anchor, [choices = std::move(choices)](const Session& state, Node& dialog) {
        fill_choices_dialog(state, dialog, choices);
    });
}

Node picker(const Session& state, const std::string& id, Choices choices) {
    Node node(Role::Picker, id, choices.title);
    const auto chosen = std::ranges::find(choices.options, choices.chosen, &Option::key);
    node.value = chosen != choices.options.end() ? chosen->label : std::string();
    node.as<Entry>().placeholder = state.translate("app.choose"_t);
    node.act = [id, choices = std::move(choices)](Session& session, std::string_view) {
        show_choices(session, id, choices);
    };
    return node;
}

Node choice_control(const Session& state, const std::string& id, Choices choices) {
    constexpr std::size_t max_segments = 3;
    constexpr std::size_t max_segment_length = 12;
    const auto is_short = [](const Option& option) {
        return fold(option.label).size() <= max_segment_length;
    };
    if (choices.options.size() > max_segments || !std::ranges::all_of(choices.options, is_short)) {
        return picker(state, id, std::move(choices));
    }
    Node segments(Role::Segments, id, choices.title);
    for (const Option& option : choices.options) {
        const auto choose = [act = choices.choose, key = option.key](Session& session, std::string_view) {
            act(session, key);
        };
        segments.add(button(id + '.' + option.key, option.label, choose)).on = option.key == choices.chosen;
    }
    return segments;
}

Node toggle(std::string id, std::string label, bool on, Command<bool> set) {
    Node node(Role::Toggle, std::move(id), std::move(label));
    node.on = on;
    node.act = [on, set = std::move(set)](Session& session, std::string_view) { set(session, !on); };
    return node;
}

Node::Act open_page(std::string_view name) {
    return [kept = std::string(name)](Session& session, std::string_view) { session.open(kept); };
}

std::size_t chosen_tab(const Session& state, const std::string& id, std::size_t count) {
    const auto& chosen = state.ui_state().chosen_tabs;
    const auto found = chosen.find(id);
    return found != chosen.end() ? std::min(found->second, count - 1) : 0;
}

Node tab_bar(const std::string& id, std::string title, std::vector<std::string> labels, std::size_t chosen) {
    Node bar(Role::Segments, id, std::move(title));
    bar.look = Look::Quiet;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const auto choose = [id, index](Session& session, std::string_view) {
            session.ui_state().chosen_tabs[id] = index;
        };
        bar.add(button(id + '.' + std::to_string(index), std::move(labels[index]), choose)).on =
            index == chosen;
    }
    return bar;
}

Node fold_header(const Session& state, const std::string& id, std::string label, bool initially_open) {
    const std::vector<std::string>& toggled_folds = state.ui_state().toggled_folds;
    const std::string key = std::string(state.calculator().id.name) + ' ' + id;
    Node node(Role::Fold, id, std::move(label));
    node.on = initially_open == (std::ranges::find(toggled_folds, key) == toggled_folds.end());
    node.act = [key](Session& session, std::string_view) {
        std::vector<std::string>& toggled = session.ui_state().toggled_folds;
        if (std::erase(toggled, key) == 0) {
            toggled.push_back(key);
        }
    };
    return node;
}

void force_open(Node& fold) {
    fold.forced = !std::exchange(fold.on, true) || fold.forced;
}

Node action_button(const Session& state, std::string id, const Action& action) {
    Node node = button(std::move(id), state.translate(action.label),
                       [action](Session& session, std::string_view) { session.perform(action); });
    node.press_group = node.id;
    if (!action.url.empty()) {
        node.as<Hyperlink>().url = action.url;
        node.icon = Icon::Import;
    }
    return node;
}

void disable_actions(Node& node) {
    if (node.role == Role::Button || node.role == Role::TableRow) {
        node.act = nullptr;
    }
    for (Node& child : node.children) {
        disable_actions(child);
    }
}

Node menu_entry(const Session& state, std::string id, const Message& label, Command<> act) {
    return link(std::move(id), state.translate(label),
                [act = std::move(act)](Session& session, std::string_view) {
                    session.close_dialog();
                    act(session);
                });
}

void add_action_entries(const Session& state, Node& dialog, std::span<const Action> actions) {
    for (int number = 0; const Action& action : actions) {
        dialog.add(menu_entry(state, "row." + std::to_string(number++), action.label,
                              [action](Session& session) { session.perform(action); }));
    }
}

Node dialog_field(const Session& state, std::string label) {
    Node field(Role::Field, "dialog.text", std::move(label));
    field.value = state.ui_state().dialog_text;
    field.act = [](Session& session, std::string_view typed) { session.ui_state().dialog_text = typed; };
    return field;
}

Node name_field(const Session& state, Node::Act confirm) {
    Node field = dialog_field(state, state.translate("app.name"_t));
    field.look = Look::IconOnly;
    field.as<Entry>().placeholder = field.label;
    field.as<Entry>().submit = as_submit(std::move(confirm));
    return field;
}

void show_name_dialog(Session& session, const std::string& anchor, Text title, std::string suggestion,
                      Node::Act use) {
    const auto content = [title, use = std::move(use)](const Session& state, Node& dialog) {
        fill_name_dialog(state, dialog, title, use);
    };
    session.open_dialog(anchor, content, std::move(suggestion));
}

Node card(const Session& state, const std::string& id, std::string title, Node::Act close) {
    Node node(Role::Card, id);
    Node& toolbar = node.add(Node(Role::Toolbar, {}, std::move(title)));
    if (close) {
        toolbar
            .add(button(id + ".remove", state.translate({"app.remove_named"_t, {toolbar.label}}),
                        std::move(close), Look::IconOnly, Icon::Close))
            .press_group = id;
    }
    return node;
}

} // namespace vzorce::app
