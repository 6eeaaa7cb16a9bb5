#pragma once

#include "core/calculator.h"

#include <vector>

namespace vzorce::ogame {

/// The empire, and what to build in it.
std::vector<Calculator> planner_calculators();

Calculator empire_calculator();
Calculator next_calculator();
Calculator goal_calculator();
Calculator energy_calculator();

} // namespace vzorce::ogame
