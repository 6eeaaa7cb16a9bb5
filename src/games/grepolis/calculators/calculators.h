#pragma once

#include "core/calculator.h"

namespace vzorce::grepolis {

Calculator morale_calculator();
Calculator targets_calculator();
Calculator attack_calculator();
Calculator travel_calculator();

} // namespace vzorce::grepolis
