#include "games/ogame/calculators/planners/calculator_list.h"

namespace vzorce::ogame {

std::vector<Calculator> planner_calculators() {
    return {next_calculator::declaration(), goal_calculator::declaration(),
            build_order_calculator::declaration(), energy_calculator::declaration(),
            lifeform_slots_calculator::declaration()};
}

} // namespace vzorce::ogame
