// The ids by which OGame's calculators are declared, and by which actions open them.
#pragma once

#include "core/calculator/calculator_id.h"

namespace vzorce::ogame::calculator_id {

inline constexpr CalculatorId account{"ogame.account"};
inline constexpr CalculatorId planet{"ogame.planet"};
inline constexpr CalculatorId status{"ogame.status"};
inline constexpr CalculatorId cost{"ogame.cost"};
inline constexpr CalculatorId bill{"ogame.bill"};
inline constexpr CalculatorId production{"ogame.production"};
inline constexpr CalculatorId demolition{"ogame.demolition"};
inline constexpr CalculatorId points{"ogame.points"};
inline constexpr CalculatorId trade{"ogame.trade"};
inline constexpr CalculatorId lifeform{"ogame.lifeform"};
inline constexpr CalculatorId empire{"ogame.empire"};
inline constexpr CalculatorId next{"ogame.next"};
inline constexpr CalculatorId goal{"ogame.goal"};
inline constexpr CalculatorId build_order{"ogame.build_order"};
inline constexpr CalculatorId lifeform_slots{"ogame.lifeform_slots"};
inline constexpr CalculatorId energy{"ogame.energy"};
inline constexpr CalculatorId paste{"ogame.paste"};
inline constexpr CalculatorId raids{"ogame.raids"};
inline constexpr CalculatorId flight{"ogame.flight"};
inline constexpr CalculatorId fleet_save{"ogame.fleet_save"};
inline constexpr CalculatorId plunder{"ogame.plunder"};
inline constexpr CalculatorId espionage{"ogame.espionage"};
inline constexpr CalculatorId expedition{"ogame.expedition"};
inline constexpr CalculatorId phalanx{"ogame.phalanx"};
inline constexpr CalculatorId missiles{"ogame.missiles"};
inline constexpr CalculatorId missile_strike{"ogame.missile_strike"};
inline constexpr CalculatorId moonshot{"ogame.moonshot"};
inline constexpr CalculatorId moon{"ogame.moon"};
inline constexpr CalculatorId moon_destruction{"ogame.moon_destruction"};
inline constexpr CalculatorId battle{"ogame.battle"};
inline constexpr CalculatorId fleet_search{"ogame.fleet_search"};
inline constexpr CalculatorId strike{"ogame.strike"};
inline constexpr CalculatorId defence_plan{"ogame.defence_plan"};

} // namespace vzorce::ogame::calculator_id
