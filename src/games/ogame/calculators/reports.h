#pragma once

#include "core/calculator.h"

#include <vector>

namespace vzorce::ogame {

Calculator paste_calculator();
Calculator raids_calculator();

/// What players paste, and what follows from it.
std::vector<Calculator> report_calculators();

} // namespace vzorce::ogame
