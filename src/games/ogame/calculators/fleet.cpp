#include "games/ogame/calculators/fleet.h"

namespace vzorce::ogame {

std::vector<Calculator> fleet_calculators() {
    return {};
}

} // namespace vzorce::ogame
