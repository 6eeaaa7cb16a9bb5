#include "games/ogame/calculators/fleet.h"

namespace vzorce::ogame {

std::vector<Calculator> fleet_calculators() {
    return {flight_calculator(),    fleet_save_calculator(),      plunder_calculator(),
            espionage_calculator(), expedition_calculator(),      phalanx_calculator(),
            missiles_calculator(),  missile_strike_calculator(),  moonshot_calculator(),
            moon_calculator(),      moon_destruction_calculator()};
}

} // namespace vzorce::ogame
