#pragma once

#include "core/calculator/calculator.h"

namespace vzorce::hexstats {

namespace hit_calculator { Calculator declaration(); }
namespace weapons_calculator { Calculator declaration(); }
namespace duel_calculator { Calculator declaration(); }
namespace defence_calculator { Calculator declaration(); }
namespace hazard_calculator { Calculator declaration(); }
namespace pieces_calculator { Calculator declaration(); }

} // namespace vzorce::hexstats
