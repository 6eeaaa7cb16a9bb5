#pragma once

#include "core/calculator/calculator.h"

#include <vector>

namespace vzorce::ogame {

/// The pages on which the player enters their account and looks it over.
std::vector<Calculator> account_calculators();

namespace account_calculator { Calculator declaration(); }
namespace planet_calculator { Calculator declaration(); }
namespace empire_calculator { Calculator declaration(); }
namespace status_calculator { Calculator declaration(); }

} // namespace vzorce::ogame
