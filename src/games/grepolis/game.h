#pragma once

#include "core/calculator/calculator.h"

namespace vzorce::grepolis {

const Game& game();
/// What the page loads first.
Game game_without_late_parts();

// The late parts.
std::vector<Calculator> world_calculators();
std::vector<Calculator> map_calculators();
std::vector<Calculator> target_calculators();
std::vector<Calculator> attack_calculators();
std::vector<Calculator> timing_calculators();
std::vector<Calculator> city_calculators();

} // namespace vzorce::grepolis
