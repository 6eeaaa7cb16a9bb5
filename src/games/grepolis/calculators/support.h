// Which of the player's towns can send what to a town under attack, and by when.
#pragma once

#include "games/grepolis/calculators/route.h"

namespace vzorce::grepolis {

/// One kind of a town's units that can get there by itself. Transports stand for the troops that they carry.
struct Support {
    std::size_t origin = 0; ///< The index in `towns`
    ItemId unit{};
    std::optional<Amount> count{}; ///< Empty if the town's units are unknown
    Seconds travel{};
    bool estimated = false;
};

/// The slowest comes first. It leaves out the town at `from_place` itself, and towns without a place.
Result<std::vector<Support>> read_support(const Inputs& in);

} // namespace vzorce::grepolis
