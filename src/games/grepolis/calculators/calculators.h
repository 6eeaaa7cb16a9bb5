#pragma once

#include "core/calculator/calculator.h"

namespace vzorce::grepolis {

namespace calculator_id {
inline constexpr CalculatorId account{"grepolis.account"};
inline constexpr CalculatorId morale{"grepolis.morale"};
inline constexpr CalculatorId targets{"grepolis.targets"};
inline constexpr CalculatorId attack{"grepolis.attack"};
inline constexpr CalculatorId travel{"grepolis.travel"};
} // namespace calculator_id

namespace account_calculator { Calculator declaration(); }
namespace morale_calculator { Calculator declaration(); }
namespace targets_calculator { Calculator declaration(); }
namespace attack_calculator { Calculator declaration(); }
namespace travel_calculator { Calculator declaration(); }

} // namespace vzorce::grepolis
