// Shows what the pasted pages would change in the account, and offers to import them.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"
#include "games/ogame/import/paste.h"

#include <optional>

namespace vzorce::ogame {

/// `account` has the player's inputs and the bodies. Returns how many values would change.
std::size_t preview_import(const ParsedPaste& paste, const Inputs& account, std::optional<Instant> now,
                           Answer& out);

} // namespace vzorce::ogame
