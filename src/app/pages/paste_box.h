#pragma once

#include "app/session.h"

namespace vzorce::app {

/// Adds the text area of a calculator's input, with its buttons.
void add_paste_box(const Session& state, Node& parent, const Input& input, const Path& path);

Node pick_files_button(const Session& state, std::string id, Look look);
/// Adds what the last paste or files had that was not used.
void add_paste_remarks(const Session& state, Node& parent);

} // namespace vzorce::app
