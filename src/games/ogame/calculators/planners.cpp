#include "games/ogame/calculators/planners.h"

namespace vzorce::ogame {

std::vector<Calculator> planner_calculators() {
    return {};
}

} // namespace vzorce::ogame
