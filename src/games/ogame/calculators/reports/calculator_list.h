#pragma once

#include "core/calculator/calculator.h"

#include <vector>

namespace vzorce::ogame {

namespace paste_calculator { Calculator declaration(); }
namespace raids_calculator { Calculator declaration(); }

/// What players paste, and what follows from it.
std::vector<Calculator> report_calculators();

} // namespace vzorce::ogame
