#pragma once

#include "core/calculator/calculator.h"

#include <vector>

namespace vzorce::ogame {

/// Battles.
std::vector<Calculator> combat_calculators();

namespace battle_calculator { Calculator declaration(); }
namespace fleet_search_calculator { Calculator declaration(); }
namespace strike_calculator { Calculator declaration(); }
namespace defence_plan_calculator { Calculator declaration(); }

} // namespace vzorce::ogame
