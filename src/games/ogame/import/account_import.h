// What an account would be after an import.
#pragma once

#include "core/calculator/action.h"
#include "games/ogame/import/seen_account.h"

#include <string>
#include <vector>

namespace vzorce::ogame {

/// The player's values, or those of one planet or moon.
struct ImportedValues {
    const Inputs* before; ///< Null for a new planet or moon
    Inputs after;
    std::vector<const Input*> seen{};
};

struct AccountImport {
    ImportedValues player;
    std::vector<ImportedValues> bodies{};  ///< As in the SeenAccount
    std::vector<const Inputs*> unlisted{}; ///< The account's planets and moons that the game's own list lacks
    std::vector<std::string> not_understood{};
};

/// `account` has the player's inputs and the bodies. A body is found by its place, or by its name if it has
/// moved.
AccountImport plan_import(const SeenAccount& seen, const Inputs& account);

/// Whether the pages are of another universe or player, or share no planet with the account.
bool is_another_account(const SeenAccount& seen, const Inputs& account);

/// Adds the import's changes to the action.
void add_import(const AccountImport& import, std::optional<std::size_t> open_body, Action& action);
void add_removals(const AccountImport& import, Action& action);

} // namespace vzorce::ogame
