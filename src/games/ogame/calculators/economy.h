#pragma once

#include "core/calculator.h"

#include <vector>

namespace vzorce::ogame {

/// Costs, production, points and trade.
std::vector<Calculator> economy_calculators();

Calculator cost_calculator();
Calculator production_calculator();
Calculator demolition_calculator();
Calculator points_calculator();
Calculator trade_calculator();
Calculator lifeform_calculator();

} // namespace vzorce::ogame
