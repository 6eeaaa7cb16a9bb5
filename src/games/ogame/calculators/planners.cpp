#include "games/ogame/calculators/planners.h"

namespace vzorce::ogame {

std::vector<Calculator> planner_calculators() {
    return {empire_calculator(), next_calculator(), goal_calculator(), energy_calculator()};
}

} // namespace vzorce::ogame
