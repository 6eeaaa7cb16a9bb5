#pragma once

#include "core/calculator/calculator.h"

namespace vzorce::grepolis {

namespace morale_calculator { Calculator declaration(); }
namespace targets_calculator { Calculator declaration(); }
namespace attack_calculator { Calculator declaration(); }
namespace travel_calculator { Calculator declaration(); }

} // namespace vzorce::grepolis
