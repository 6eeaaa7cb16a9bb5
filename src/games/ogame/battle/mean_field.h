// Estimates a battle without random numbers, by following the expected share of units at each level of
// health. It only guides the fleet search: it knows no spread, and is poor where single units decide.
#pragma once

#include "games/ogame/battle/engine.h"

#include <array>
#include <vector>

namespace vzorce::ogame::battle {

/// For each side, the units that each group is expected to have left at the end. With `bad_luck`,
/// the attackers land that share fewer hits and the defenders that share more.
std::array<std::vector<double>, 2> estimate_survivors(const Battle& battle, double bad_luck = 0);

} // namespace vzorce::ogame::battle
