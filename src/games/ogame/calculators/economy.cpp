#include "games/ogame/calculators/economy.h"

namespace vzorce::ogame {

std::vector<Calculator> economy_calculators() {
    return {cost_calculator(),   production_calculator(), demolition_calculator(),
            points_calculator(), trade_calculator(),      lifeform_calculator()};
}

} // namespace vzorce::ogame
