// Export and import, and the reminders of them where the browser may not keep what is saved.
#pragma once

#include "app/session.h"

namespace vzorce::app {

Node export_button(const Session& state, std::string id);
Node import_button(const Session& state, std::string id);

/// What the player should know about the device's storage. Empty if it lasts.
Text retention_warning(const Session& state);
/// Adds that warning as a notice while it matters, and again a month after it was last answered.
void add_retention_notice(const Session& state, Node& parent);

} // namespace vzorce::app
