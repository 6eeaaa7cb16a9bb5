#include "games/ogame/calculators/fleet/calculator_list.h"

namespace vzorce::ogame {

std::vector<Calculator> fleet_calculators() {
    return {flight_calculator::declaration(),          fleet_save_calculator::declaration(),
            plunder_calculator::declaration(),         espionage_calculator::declaration(),
            expedition_calculator::declaration(),      phalanx_calculator::declaration(),
            missiles_calculator::declaration(),        missile_strike_calculator::declaration(),
            moonshot_calculator::declaration(),        moon_calculator::declaration(),
            moon_destruction_calculator::declaration()};
}

} // namespace vzorce::ogame
