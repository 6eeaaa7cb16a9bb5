// The controls for a game's dataset: its files, and the names that it completes.
#pragma once

#include "app/session.h"

namespace vzorce::app {

/// Adds the buttons that pick and remove its files, if the open page is the one for that.
void add_dataset_buttons(const Session& state, Node& parent);

/// While the player types a name into the parent's last child, adds its completions. The field is for an
/// input of `scope`.
void add_suggestions(const Session& state, Node& parent, const Input& input, const Inputs& scope,
                     const Path& path);

} // namespace vzorce::app
