#pragma once

#include "core/calculator/calculator.h"

#include <vector>

namespace vzorce::ogame {

/// Costs, production, points and trade.
std::vector<Calculator> economy_calculators();

namespace cost_calculator { Calculator declaration(); }
namespace bill_calculator { Calculator declaration(); }
namespace production_calculator { Calculator declaration(); }
namespace demolition_calculator { Calculator declaration(); }
namespace points_calculator { Calculator declaration(); }
namespace trade_calculator { Calculator declaration(); }
namespace lifeform_calculator { Calculator declaration(); }

} // namespace vzorce::ogame
