// The wreck field, from which a Space Dock repairs lost ships.
#pragma once

#include "core/calculator/items.h"
#include "games/ogame/rules/universe.h"

namespace vzorce::ogame {

/// The highest level for which the repairable share is known.
inline constexpr Amount max_space_dock = 15;

struct WreckFieldRules {
    Amount min_loss = 150'000;   ///< In resources
    double min_loss_percent = 5; ///< Of the fleet's price
    bool with_probes = false;    ///< Whether probes and satellites can be repaired

    [[nodiscard]] bool forms(Amount lost, Amount fleet) const;
    /// `space_dock` is from 1 to max_space_dock.
    [[nodiscard]] Amount repairable(ItemId ship, Amount lost, Amount space_dock,
                                    const Universe& universe) const;
};

} // namespace vzorce::ogame
