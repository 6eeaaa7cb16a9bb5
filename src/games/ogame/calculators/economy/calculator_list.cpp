#include "games/ogame/calculators/economy/calculator_list.h"

namespace vzorce::ogame {

std::vector<Calculator> economy_calculators() {
    return {cost_calculator::declaration(),       bill_calculator::declaration(),
            production_calculator::declaration(), demolition_calculator::declaration(),
            points_calculator::declaration(),     trade_calculator::declaration(),
            lifeform_calculator::declaration()};
}

} // namespace vzorce::ogame
