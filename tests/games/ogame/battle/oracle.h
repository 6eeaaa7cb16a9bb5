// The rules of combat, followed shot by shot as plainly as can be. It shares no logic with the engine, which
// is tested against it and timed beside it.
#pragma once

#include "games/ogame/battle/forces.h"

#include <array>
#include <cstdint>
#include <random>
#include <vector>

namespace vzorce::ogame::battle::oracle {

/// One side in one round, as a combat report gives it.
struct Report {
    std::vector<std::int32_t> survivors; ///< By group
    std::int64_t shots = 0;              ///< Fired by this side
    double absorbed = 0;                 ///< By this side's shields
};

using Round = std::array<Report, 2>;

/// The start, and then each round that was fought.
std::vector<Round> fight(const Forces& forces, std::mt19937_64& random);

} // namespace vzorce::ogame::battle::oracle
