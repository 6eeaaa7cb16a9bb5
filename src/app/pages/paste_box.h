#pragma once

#include "app/session.h"

namespace vzorce::app {

/// Adds the text area of a calculator's input, with its buttons.
void add_paste_box(Session& session, Node& parent, const Input& input, const Path& path);

Node pick_files_button(Session& session, std::string id, Look look);
/// Adds what the last paste or files had that was not used.
void add_paste_remarks(Session& session, Node& parent);

} // namespace vzorce::app
