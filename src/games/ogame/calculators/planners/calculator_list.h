#pragma once

#include "core/calculator/calculator.h"

#include <vector>

namespace vzorce::ogame {

/// The empire, and what to build in it.
std::vector<Calculator> planner_calculators();

namespace next_calculator { Calculator declaration(); }
namespace goal_calculator { Calculator declaration(); }
namespace build_order_calculator { Calculator declaration(); }
namespace energy_calculator { Calculator declaration(); }
namespace lifeform_slots_calculator { Calculator declaration(); }

} // namespace vzorce::ogame
