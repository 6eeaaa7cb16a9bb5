#pragma once

#include "core/calculator/calculator.h"

#include <vector>

namespace vzorce::ogame {

/// Flights and the missions that they fly.
std::vector<Calculator> fleet_calculators();

namespace flight_calculator { Calculator declaration(); }
namespace fleet_save_calculator { Calculator declaration(); }
namespace plunder_calculator { Calculator declaration(); }
namespace espionage_calculator { Calculator declaration(); }
namespace expedition_calculator { Calculator declaration(); }
namespace phalanx_calculator { Calculator declaration(); }
namespace missiles_calculator { Calculator declaration(); }
namespace missile_strike_calculator { Calculator declaration(); }
namespace moonshot_calculator { Calculator declaration(); }
namespace moon_calculator { Calculator declaration(); }
namespace moon_destruction_calculator { Calculator declaration(); }

} // namespace vzorce::ogame
