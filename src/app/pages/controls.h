// Controls and containers that several parts of the page use.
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
    Text name{}; ///< Lets the filter match the option's translations and aliases
};

struct Choices {
    std::string title;
    std::vector<Option> options;
    std::string chosen;
    Node::Act choose; ///< Called with the option's key
};

/// Lets Enter in a field do what a control does.
Command<> as_submit(Node::Act act);

/// Opens a dialog that lists the options, with a filter if they are many.
void show_choices(Session& session, const std::string& anchor, Choices choices);

/// Shows the chosen option, and opens the list.
Node picker(const Session& state, const std::string& id, Choices choices);

/// Shows the options side by side if they are few and short, or else as a picker.
Node choice_control(const Session& state, const std::string& id, Choices choices);

Node toggle(std::string id, std::string label, bool on, Command<bool> set);

/// Opens the player's own page of that name, as Session::open does.
Node::Act open_page(std::string_view name);

/// The index of the open tab in the bar with this id, which has `count` of them.
std::size_t chosen_tab(const Session& state, const std::string& id, std::size_t count);
Node tab_bar(const std::string& id, std::string title, std::vector<std::string> labels, std::size_t chosen);

/// The header that opens and closes a fold. Its `on` tells whether the fold is open.
Node fold_header(const Session& state, const std::string& id, std::string label, bool initially_open);
/// Opens a fold that holds an invalid field. The session then keeps it open.
void force_open(Node& fold);

Node action_button(const Session& state, std::string id, const Action& action);

/// Disables the buttons and rows of an answer that belongs to earlier inputs.
void disable_actions(Node& node);

/// A list entry that closes its dialog and then acts.
Node menu_entry(const Session& state, std::string id, const Message& label, Command<> act);

/// Adds a list entry for each action.
void add_action_entries(const Session& state, Node& dialog, std::span<const Action> actions);

/// The open dialog's one text field.
Node dialog_field(const Session& state, std::string label);

/// The same for a name. Enter runs `confirm`, which may be empty.
Node name_field(const Session& state, Node::Act confirm);

/// Opens a dialog that asks for a name, and calls `use` with it.
void show_name_dialog(Session& session, const std::string& anchor, Text title, std::string suggestion,
                      Node::Act use);

/// A card whose toolbar has the title and, if `close` is given, a button that removes it.
Node card(const Session& state, const std::string& id, std::string title, Node::Act close = {});

/// A field for the scenario's value at `path`, which `input` describes. Its id is the path without "inputs".
Node scenario_field(const Session& state, const Path& path, const Input& input, std::string label);
std::string id_of(const Path& path);

/// A cell or a result shows a time as it is said by the `clock`.
Node table_cell(const Session& state, const Quantity& quantity, const Clock& clock);
Node result_node(const Session& state, std::string id, const Calculator& calculator,
                 const ResultValue& result, const Clock& clock);

/// `table` is called only when the button is pressed.
Node csv_button(const Session& state, const std::string& id, std::function<Table(const Session&)> table);

/// A card with a table and a CSV button. A long table is truncated until the player expands it. A spreadsheet
/// gets `for_sheet` instead, if that is given.
Node table_card(const Session& state, const std::string& id, const Table& table,
                const Table* for_sheet = nullptr);

Node plot_card(const Session& state, const std::string& id, const Message& title, Plot plot);
/// With buttons to zoom. A click on a dot opens its menu.
Node map_card(const Session& state, const std::string& id, const DotMap& map);
/// The node's label describes the plot for screen readers.
Node plot_node(const Session& state, const std::string& id, Plot plot);

} // namespace vzorce::app
