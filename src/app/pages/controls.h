// Pieces that several parts of the page are made of.
#pragma once

#include "app/session.h"
#include "app/view_model/node.h"

#include <functional>
#include <string>
#include <vector>

namespace vzorce::app {

struct Option {
    std::string key;
    std::string label;
    Text name{}; ///< To find it by its other names too
};

struct Choices {
    std::string title;
    std::vector<Option> options;
    std::string chosen;
    Node::Act choose; ///< Is given the option's key
};

/// Opens a dialog that lists the options, with a filter if they are many.
void show_choices(Session& session, const std::string& anchor, Choices choices);

/// Shows the chosen option, and opens the list.
Node picker(Session& session, const std::string& id, Choices choices);

/// The options side by side where they are few and short, else a picker.
Node chooser(Session& session, const std::string& id, Choices choices);

Node toggle(std::string id, std::string label, bool on, std::function<void(bool)> set);

/// `on` tells whether it is open.
Node fold_head(Session& session, const std::string& id, std::string label, bool open_at_first);
/// Over a field at fault. It stays open once that is mended, or it would close under the player's fingers.
void force_open(Node& fold);

Node action_button(Session& session, std::string id, const Action& action);

/// A list entry that closes its dialog and then acts.
Node menu_entry(Session& session, std::string id, const Message& label, std::function<void()> act);

/// The open dialog's one text field.
Node dialog_field(Session& session, std::string label);

/// A card whose toolbar has the title and, if `close` is given, a button that removes it.
Node card(Session& session, const std::string& id, std::string title, Node::Act close = {});

/// A field for the scenario's value at `path`, which `input` describes. Its id is the path without "inputs".
Node scenario_field(Session& session, const Path& path, const Input& input, std::string label);
std::string id_of(const Path& path);

/// The table is made only when the button is pressed.
Node csv_button(Session& session, const std::string& id, std::function<Table()> table);

/// With a button for CSV, and cut short until the player asks for all of it.
Node table_card(Session& session, const std::string& id, const Table& table);

Node plot_card(Session& session, const std::string& id, Plot plot);
/// With its content in words, for screen readers.
Node plot_node(Session& session, const std::string& id, Plot plot);

} // namespace vzorce::app
