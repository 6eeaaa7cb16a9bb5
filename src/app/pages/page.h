// Derives the whole page from the open calculator's declaration and the session's state, which it only reads.
// The commands in the tree may outlive that state, so they hold copies.
#pragma once

#include "app/session.h"
#include "app/view_model/node.h"
#include "app/view_model/text_export.h"

namespace vzorce::app {

Node build_page(const Session& state);

// The parts of the page.

void add_navigation(const Session& state, Node& parent);
/// The language switch and the button that opens the settings.
Node build_preferences(const Session& state);
Node build_header(const Session& state);
Node build_form(const Session& state);
/// `form` holds the fields that an error may lead to. On a wide page the answer leaves the verdict and the
/// errors to the summary.
Node build_answer(const Session& state, const Node& form);
Node build_summary(const Session& state, const Node& form);
/// The verdict, for the top of a page whose answer lies below its form.
Node build_narrow_summary(const Session& state);
/// Whether the verdict lies above a form or a sheet of the page's whole width.
bool is_wide(const Session& state);
/// The tabs of the open calculator's job, if it has several. Many make a picker on a narrow screen.
std::optional<Node> build_job_tabs(const Session& state);
/// The open calculator's field that is a sheet, or null. A narrow screen has none.
const Field* sheet_field(const Session& state);
/// Adds the sheet with its tabs, the last of which has the rest of the form and the answer instead.
void add_sheet_page(const Session& state, Node& main, const Field& field);

void add_overview(const Session& state, Node& main);
void add_welcome(const Session& state, Node& main);
/// Tiles to fill the account from the game or from a file, to type it in, and to look round the example.
Node build_ways_in(const Session& state);

/// Adds the choice that is shown beside the title, if the calculator has one.
void add_title_fields(const Session& state, Node& parent);
/// Only the headline results, for the narrow layout's header.
Node build_headlines(const Session& state);

void add_comparison(const Session& state, Node& answer);
/// These return nothing if the scenario has no pins, no sweep or no solve.
std::optional<Table> comparison_table(const Session& state);
std::optional<Table> short_sweep_table(const Session& state);
std::vector<Fact> solve_facts(const Session& state);
void add_sweep(const Session& state, Node& answer);
void add_solve(const Session& state, Node& answer);
/// Opens the menu to sweep, solve for, compare or copy a result.
void show_result_menu(Session& session, const std::string& anchor, const Output& result);
void pin_scenario(Session& session);
/// Adds a list entry for each way to compare the open scenario.
void add_compare_entries(const Session& state, Node& dialog);

void show_help(Session& session);
void share_link(Session& session);
bool can_copy(const Session& state);
/// Adds a list entry for each way to copy the answer.
void add_copy_entries(const Session& state, Node& dialog);

Node build_saved_list(const Session& state, std::string_view query);
/// Adds the list entries that save the open scenario under a name, and update or rename a saved one.
void add_save_entries(const Session& state, Node& dialog);

void add_account_picker(const Session& state, Node& parent);
void add_subject_pickers(const Session& state, Node& parent);
/// In the demonstration account, adds a notice that says so and leads to the player's own.
void add_example_notice(const Session& state, Node& parent);

} // namespace vzorce::app
