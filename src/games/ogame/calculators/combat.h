#pragma once

#include "core/calculator.h"

#include <vector>

namespace vzorce::ogame {

/// Battles.
std::vector<Calculator> combat_calculators();

} // namespace vzorce::ogame
