// Holds the production that the game's pages state against ours.
#pragma once

#include "core/calculator/answer.h"
#include "games/ogame/import/account_import.h"

#include <optional>

namespace vzorce::ogame {

/// What to check once the import is in the account, which then gives the totals of all its planets.
std::optional<StatedProduction> stated_production(const SeenAccount& seen, const AccountImport& import);

/// Leaves out each planet whose buildings have changed since.
void check_production(const StatedProduction& stated, const Inputs& account, Answer& out);

} // namespace vzorce::ogame
