#pragma once

#include "core/calculator.h"

namespace vzorce::grepolis {

Calculator morale_calculator();

} // namespace vzorce::grepolis
