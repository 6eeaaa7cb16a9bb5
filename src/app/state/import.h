// Adds the documents of an export, or of format 1, to the player's own without replacing any.
#pragma once

#include "app/state/transaction.h"

namespace vzorce::app {

/// Returns their `last`, with the ids that its accounts have here.
Json add_documents(const Documents& documents, Transaction& transaction);

/// Takes over what format 1 has stored, if it has not been already. If a tab of that release saves more
/// later, the next call adds what it changed.
void migrate(Storage& storage, Store& store);

/// Stops `migrate` from reporting a text that it cannot read.
void acknowledge_unusable(Storage& storage, Store& store);

} // namespace vzorce::app
