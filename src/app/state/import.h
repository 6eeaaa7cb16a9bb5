// Adds the documents of an export, or of format 1, to the player's own without replacing any.
#pragma once

#include "app/state/transaction.h"

namespace vzorce::app {

struct ImportedPage {
    std::string calculator;
    std::string account_id; ///< As it is here
    Json document;
};

struct Imported {
    Json last;                       ///< The export's `last`, with the ids that its accounts have here
    std::vector<ImportedPage> pages; ///< Those that were not added, as the account has others here
};

Imported add_documents(const Documents& documents, Transaction& transaction);

/// Takes over what format 1 has stored, if it has not been already. If a tab of that release saves more
/// later, the next call adds what it changed.
void migrate(Storage& storage, Store& store);

/// Stops `migrate` from reporting a text that it cannot read.
void acknowledge_unusable(Storage& storage, Store& store);

} // namespace vzorce::app
