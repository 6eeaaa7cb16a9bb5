#pragma once

#include "core/calculator.h"

#include <vector>

namespace vzorce::ogame {

/// Flights and the missions that they fly.
std::vector<Calculator> fleet_calculators();

Calculator flight_calculator();
Calculator fleet_save_calculator();
Calculator plunder_calculator();
Calculator espionage_calculator();
Calculator expedition_calculator();
Calculator phalanx_calculator();
Calculator missiles_calculator();
Calculator missile_strike_calculator();
Calculator moonshot_calculator();
Calculator moon_calculator();
Calculator moon_destruction_calculator();

} // namespace vzorce::ogame
