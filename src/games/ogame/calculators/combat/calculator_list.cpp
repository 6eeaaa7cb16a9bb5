#include "games/ogame/calculators/combat/calculator_list.h"

namespace vzorce::ogame {

std::vector<Calculator> combat_calculators() {
    return {battle_calculator::declaration(), fleet_search_calculator::declaration(),
            strike_calculator::declaration(), defence_plan_calculator::declaration()};
}

} // namespace vzorce::ogame
