// Derives the whole page from the open calculator's declaration and the session's state. The callbacks in the
// tree may outlive the state that they were built from, so they hold copies, and the session by reference.
#pragma once

#include "app/session.h"
#include "app/view_model/node.h"

namespace vzorce::app {

Node build_page(Session& session);

// Its parts.

void add_navigation(Session& session, Node& parent);
/// The language, and the way to the other settings.
Node build_preferences(Session& session);
Node build_header(Session& session);
Node build_form(Session& session);
Node build_answer(Session& session, const Node& form);

/// The choice that stands beside the title, if the calculator has one.
void add_title_fields(Session& session, Node& parent);
/// The headline results alone.
Node build_headlines(Session& session);

void add_comparison(Session& session, Node& answer);
/// These two are empty where the scenario has no pin, or no solved value.
std::optional<Table> comparison_table(Session& session);
std::optional<Table> solution_table(Session& session);
void add_sweep(Session& session, Node& answer);
void add_solve(Session& session, Node& answer);
/// What can be done with a result: sweep it, solve for it, compare it.
void show_result_menu(Session& session, const std::string& anchor, const Output& result);
void pin_scenario(Session& session);
/// Adds a list entry for each way to compare the open scenario.
void add_compare_entries(Session& session, Node& dialog);

void add_profile_picker(Session& session, Node& parent);
/// Until the profile has a value of the player's own: says so, and offers an empty one.
void add_example_remark(Session& session, Node& parent);
void show_save_scenario(Session& session, const std::string& anchor);
void export_state(Session& session);

} // namespace vzorce::app
