// What the account still lacks, and which page of the game has it.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"

#include <optional>

namespace vzorce::ogame {

/// `account` has the player's inputs and the bodies. A row of a planet opens it if `is_stored`.
Table checklist(const Inputs& account, std::optional<Instant> now, bool is_stored);

} // namespace vzorce::ogame
