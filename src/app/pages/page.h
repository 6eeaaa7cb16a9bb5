// Derives the whole page from the open calculator's declaration and the session's state. The callbacks in the
// tree may outlive the state that they were built from, so they hold copies, and the session by reference.
#pragma once

#include "app/session.h"
#include "app/view_model/node.h"
#include "app/view_model/text_export.h"

namespace vzorce::app {

Node build_page(Session& session);

// The parts of the page.

void add_navigation(Session& session, Node& parent);
/// The language switch and the button that opens the settings.
Node build_preferences(Session& session);
Node build_header(Session& session);
Node build_form(Session& session);
/// `form` holds the fields that an error may lead to. On a wide page the answer leaves the verdict and the
/// errors to the summary.
Node build_answer(Session& session, const Node& form);
Node build_summary(Session& session, const Node& form);
/// Whether the verdict lies above a form or a sheet of the page's whole width.
bool is_wide(Session& session);
/// The tabs of the open calculator's job, if it has several. Many make a picker on a narrow screen.
std::optional<Node> build_job_tabs(Session& session);
/// The open calculator's field that is a sheet, or null. A narrow screen has none.
const Field* sheet_field(Session& session);
/// Adds the sheet with its tabs, the last of which has the rest of the form and the answer instead.
void add_sheet_page(Session& session, Node& main, const Field& field);

void add_overview(Session& session, Node& main);
void add_welcome(Session& session, Node& main);
/// Tiles to fill the account from the game or from a file, to type it in, and to look round the example.
Node build_ways_in(Session& session);

/// Adds the choice that is shown beside the title, if the calculator has one.
void add_title_fields(Session& session, Node& parent);
/// Only the headline results, for the narrow layout's header.
Node build_headlines(Session& session);

void add_comparison(Session& session, Node& answer);
/// These return nothing if the scenario has no pins, no sweep or no solve.
std::optional<Table> comparison_table(Session& session);
std::optional<Table> short_sweep_table(Session& session);
std::vector<Fact> solve_facts(Session& session);
void add_sweep(Session& session, Node& answer);
void add_solve(Session& session, Node& answer);
/// Opens the menu to sweep, solve for, compare or copy a result.
void show_result_menu(Session& session, const std::string& anchor, const Output& result);
void pin_scenario(Session& session);
/// Adds a list entry for each way to compare the open scenario.
void add_compare_entries(Session& session, Node& dialog);

void show_help(Session& session);
void share_link(Session& session);
bool can_copy(Session& session);
/// Adds a list entry for each way to copy the answer.
void add_copy_entries(Session& session, Node& dialog);

Node build_saved_list(Session& session, std::string_view query);
/// Adds the list entries that save the open scenario under a name, and update or rename a saved one.
void add_save_entries(Session& session, Node& dialog);

void add_account_picker(Session& session, Node& parent);
void add_subject_pickers(Session& session, Node& parent);
/// In the demonstration account, adds a notice that says so and leads to the player's own.
void add_example_notice(Session& session, Node& parent);

} // namespace vzorce::app
