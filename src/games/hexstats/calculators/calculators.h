#pragma once

#include "core/calculator/calculator.h"

namespace vzorce::hexstats {

namespace calculator_id {
inline constexpr CalculatorId loadouts{"hexstats.loadouts"};
inline constexpr CalculatorId hit{"hexstats.hit"};
inline constexpr CalculatorId weapons{"hexstats.weapons"};
inline constexpr CalculatorId duel{"hexstats.duel"};
inline constexpr CalculatorId defence{"hexstats.defence"};
inline constexpr CalculatorId hazard{"hexstats.hazard"};
inline constexpr CalculatorId pieces{"hexstats.pieces"};
} // namespace calculator_id

namespace loadouts_calculator { Calculator declaration(); }
namespace hit_calculator { Calculator declaration(); }
namespace weapons_calculator { Calculator declaration(); }
namespace duel_calculator { Calculator declaration(); }
namespace defence_calculator { Calculator declaration(); }
namespace hazard_calculator { Calculator declaration(); }
namespace pieces_calculator { Calculator declaration(); }

} // namespace vzorce::hexstats
