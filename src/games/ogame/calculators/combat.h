#pragma once

#include "core/calculator.h"

#include <vector>

namespace vzorce::ogame {

/// Battles.
std::vector<Calculator> combat_calculators();

Calculator battle_calculator();
Calculator fleet_search_calculator();

} // namespace vzorce::ogame
