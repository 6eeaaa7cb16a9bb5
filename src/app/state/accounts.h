// The documents of accounts and their pages, which may be missing or of format 1.
#pragma once

#include "app/state/transaction.h"
#include "core/account/page_editor.h"

namespace vzorce::app {

/// The ids of the player's own accounts.
std::vector<std::string> own_accounts(const Store& store, const Game& game);

/// Those of the keys that are the account's pages.
std::vector<std::string> pages_of(std::string_view game, std::string_view account_id,
                                  std::vector<std::string> keys);

/// Returns its id. It starts with no pages, even if an undone account of that id has left some.
std::string add_account_document(Transaction& transaction, std::string_view game, Json document);

/// An account's document with its `values`. The demonstration account is stored only once it is edited.
Json complete_account(Json stored, const Game& game, std::string_view id);

/// Whether complete_account would leave the document as it is.
bool is_complete(const Json& account);

/// A page's document. The demonstration account's start with the calculator's example.
Json complete_page(Json stored, const Calculator& calculator, std::string_view account_id);

/// A page's sweep, solve and pins, with these inputs.
Json scenario_of(const Calculator& calculator, const Json& page, Json inputs);

} // namespace vzorce::app
