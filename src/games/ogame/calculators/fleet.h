#pragma once

#include "core/calculator.h"

#include <vector>

namespace vzorce::ogame {

/// Flights and the missions that they fly.
std::vector<Calculator> fleet_calculators();

} // namespace vzorce::ogame
