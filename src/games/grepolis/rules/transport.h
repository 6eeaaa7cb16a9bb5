// Counts the transport ships that troops need.
#pragma once

#include "core/calculator/steps.h"
#include "games/grepolis/data/units.h"

#include <optional>

namespace vzorce::grepolis {

/// Returns how many transports of this kind carry all of the army's troops.
Amount transports_needed(const Counts& army, ItemId transport, bool bunks, Steps steps = {});

/// Returns the free slots on the army's transports, which are negative if some troops do not fit.
Amount free_slots(const Counts& army, bool bunks);

/// Adds transports for the troops that do not fit: fast ones if the army has any, and otherwise slow ones.
Counts with_missing_transports(Counts army, bool bunks);

/// Gives the army just enough transports: fast ones if it has any, and otherwise slow ones.
Counts with_transports(Counts army, bool bunks);

/// The transports that an army is recruited with.
struct Shipping {
    std::optional<ItemId> transport{}; ///< Empty for troops that stay on their island
    bool bunks = false;

    /// Replaces the army's transports with just enough of this kind.
    [[nodiscard]] Counts equip(Counts army) const;
};

/// Counts the slow and the fast transports together.
Amount transport_count(const Counts& army);

} // namespace vzorce::grepolis
