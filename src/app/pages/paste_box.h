#pragma once

#include "app/session.h"

namespace vzorce::app {

/// Adds the text area of a calculator's input, with its buttons.
void add_paste_box(Session& session, Node& parent, const Input& input, const Path& path);

} // namespace vzorce::app
