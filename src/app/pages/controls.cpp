#include "app/pages/controls.h"

#include "app/view_model/search.h"
#include "core/base/unicode_text.h"

namespace vzorce::app {
namespace {

constexpr std::size_t max_without_filter = 10;

void fill_choices_dialog(Session& session, Node& dialog, const Choices& choices) {
    dialog.label = choices.title;
    const std::string filter = excerpt(session.ui_state().dialog_text);
    Node list(Role::Section, "choices");
    for (const Option& option : choices.options) {
        if (matches(filter, option.label) || matches(filter, option.name)) {
            const auto choose = [&session, act = choices.choose, key = option.key](std::string_view) {
                session.close_dialog();
                act(key);
            };
            list.add(link("choice." + option.key, option.label, choose, option.key == choices.chosen));
        }
    }
    if (choices.options.size() > max_without_filter) {
        Node& field = dialog.add(dialog_field(session, session.translate("app.filter"_t)));
        field.icon = Icon::Search;
        field.look = Look::IconOnly;
        field.pinned = true;
        field.as<Entry>().placeholder = field.label;
        if (!list.children.empty()) {
            field.as<Entry>().submit = [first = list.children.front().act] { first({}); };
        }
    }
    dialog.add(list.children.empty() ? text(session.translate("app.nothing_found"_t), Tone::Muted)
                                     : std::move(list));
}

} // namespace

void show_choices(Session& session, const std::string& anchor, Choices choices) {
    session.open_dialog(anchor, [choices = std::move(choices)](Session& owner, Node& dialog) {
        fill_choices_dialog(owner, dialog, choices);
    });
}

Node picker(Session& session, const std::string& id, Choices choices) {
    Node node(Role::Picker, id, choices.title);
    const auto chosen = std::ranges::find(choices.options, choices.chosen, &Option::key);
    node.value = chosen != choices.options.end() ? chosen->label : std::string();
    node.as<Entry>().placeholder = session.translate("app.choose"_t);
    node.act = [&session, id, choices = std::move(choices)](std::string_view) {
        show_choices(session, id, choices);
    };
    return node;
}

Node choice_control(Session& session, const std::string& id, Choices choices) {
    constexpr std::size_t max_segments = 3;
    constexpr std::size_t max_segment_length = 12;
    const auto is_short = [](const Option& option) {
        return fold(option.label).size() <= max_segment_length;
    };
    if (choices.options.size() > max_segments || !std::ranges::all_of(choices.options, is_short)) {
        return picker(session, id, std::move(choices));
    }
    Node segments(Role::Segments, id, choices.title);
    for (const Option& option : choices.options) {
        const auto choose = [act = choices.choose, key = option.key](std::string_view) { act(key); };
        segments.add(button(id + '.' + option.key, option.label, choose)).on = option.key == choices.chosen;
    }
    return segments;
}

Node toggle(std::string id, std::string label, bool on, std::function<void(bool)> set) {
    Node node(Role::Toggle, std::move(id), std::move(label));
    node.on = on;
    node.act = [on, set = std::move(set)](std::string_view) { set(!on); };
    return node;
}

Node::Act open_page(Session& session, std::string_view name) {
    return [&session, kept = std::string(name)](std::string_view) { session.open(kept); };
}

std::size_t chosen_tab(Session& session, const std::string& id, std::size_t count) {
    const auto& chosen = session.ui_state().chosen_tabs;
    const auto found = chosen.find(id);
    return found != chosen.end() ? std::min(found->second, count - 1) : 0;
}

Node tab_bar(Session& session, const std::string& id, std::string title, std::vector<std::string> labels,
             std::size_t chosen) {
    Node bar(Role::Segments, id, std::move(title));
    bar.look = Look::Quiet;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const auto choose = [&session, id, index](std::string_view) {
            session.ui_state().chosen_tabs[id] = index;
        };
        bar.add(button(id + '.' + std::to_string(index), std::move(labels[index]), choose)).on =
            index == chosen;
    }
    return bar;
}

Node fold_header(Session& session, const std::string& id, std::string label, bool initially_open) {
    std::vector<std::string>& toggled_folds = session.ui_state().toggled_folds;
    const std::string key = std::string(session.calculator().id.name) + ' ' + id;
    Node node(Role::Fold, id, std::move(label));
    node.on = initially_open == (std::ranges::find(toggled_folds, key) == toggled_folds.end());
    node.act = [&toggled_folds, key](std::string_view) {
        if (std::erase(toggled_folds, key) == 0) {
            toggled_folds.push_back(key);
        }
    };
    return node;
}

void force_open(Node& fold) {
    if (!std::exchange(fold.on, true)) {
        fold.act({});
    }
}

Node action_button(Session& session, std::string id, const Action& action) {
    Node node = button(std::move(id), session.translate(action.label),
                       [&session, action](std::string_view) { session.perform(action); });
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

Node menu_entry(Session& session, std::string id, const Message& label, std::function<void()> act) {
    return link(std::move(id), session.translate(label), [&session, act = std::move(act)](std::string_view) {
        session.close_dialog();
        act();
    });
}

void add_action_entries(Session& session, Node& dialog, std::span<const Action> actions) {
    for (int number = 0; const Action& action : actions) {
        dialog.add(menu_entry(session, "row." + std::to_string(number++), action.label,
                              [&session, action] { session.perform(action); }));
    }
}

Node dialog_field(Session& session, std::string label) {
    Node field(Role::Field, "dialog.text", std::move(label));
    field.value = session.ui_state().dialog_text;
    field.act = [&session](std::string_view typed) { session.ui_state().dialog_text = typed; };
    return field;
}

void show_name_dialog(Session& session, const std::string& anchor, Text title, std::string suggestion,
                      Node::Act use) {
    const auto content = [title, use = std::move(use)](Session& owner, Node& dialog) {
        dialog.label = owner.translate(title);
        Node& field = dialog.add(dialog_field(owner, owner.translate("app.name"_t)));
        field.look = Look::IconOnly;
        field.as<Entry>().placeholder = field.label;
        Node::Act confirm;
        if (!trim(field.value).empty()) {
            confirm = [&owner, use, name = field.value](std::string_view) {
                owner.close_dialog();
                use(name);
            };
            field.as<Entry>().submit = [confirm] { confirm({}); };
        }
        dialog.add(Node(Role::Toolbar))
            .add(button("dialog.confirm", owner.translate("app.save"_t), confirm, Look::Primary));
    };
    session.open_dialog(anchor, content, std::move(suggestion));
}

Node card(Session& session, const std::string& id, std::string title, Node::Act close) {
    Node node(Role::Card, id);
    Node& toolbar = node.add(Node(Role::Toolbar, {}, std::move(title)));
    if (close) {
        toolbar
            .add(button(id + ".remove", session.translate({"app.remove_named"_t, {toolbar.label}}),
                        std::move(close), Look::IconOnly, Icon::Close))
            .press_group = id;
    }
    return node;
}

} // namespace vzorce::app
