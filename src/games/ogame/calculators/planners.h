#pragma once

#include "core/calculator.h"

#include <vector>

namespace vzorce::ogame {

/// The empire, and what to build in it.
std::vector<Calculator> planner_calculators();

} // namespace vzorce::ogame
