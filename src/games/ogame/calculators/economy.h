#pragma once

#include "core/calculator.h"

#include <vector>

namespace vzorce::ogame {

/// Costs, production, points and trade.
std::vector<Calculator> economy_calculators();

} // namespace vzorce::ogame
