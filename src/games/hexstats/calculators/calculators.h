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
inline constexpr CalculatorId armour{"hexstats.armour"};
inline constexpr CalculatorId matchups{"hexstats.matchups"};
inline constexpr CalculatorId group{"hexstats.group"};
inline constexpr CalculatorId seen_damage{"hexstats.seen_damage"};
} // namespace calculator_id

namespace loadouts_calculator { Calculator declaration(); }
namespace hit_calculator { Calculator declaration(); }
namespace weapons_calculator { Calculator declaration(); }
namespace duel_calculator { Calculator declaration(); }
namespace defence_calculator { Calculator declaration(); }
namespace hazard_calculator { Calculator declaration(); }
namespace pieces_calculator { Calculator declaration(); }
namespace armour_calculator { Calculator declaration(); }
namespace matchups_calculator { Calculator declaration(); }
namespace group_calculator { Calculator declaration(); }
namespace seen_damage_calculator { Calculator declaration(); }

} // namespace vzorce::hexstats
