#pragma once

#include "core/calculator/calculator.h"

namespace vzorce::grepolis {

namespace calculator_id {
inline constexpr CalculatorId account{"grepolis.account"};
inline constexpr CalculatorId morale{"grepolis.morale"};
inline constexpr CalculatorId targets{"grepolis.targets"};
inline constexpr CalculatorId attack{"grepolis.attack"};
inline constexpr CalculatorId travel{"grepolis.travel"};
inline constexpr CalculatorId operation{"grepolis.operation"};
inline constexpr CalculatorId incoming{"grepolis.incoming"};
inline constexpr CalculatorId city{"grepolis.city"};
inline constexpr CalculatorId building{"grepolis.building"};
inline constexpr CalculatorId recruit{"grepolis.recruit"};
inline constexpr CalculatorId defence{"grepolis.defence"};
inline constexpr CalculatorId culture{"grepolis.culture"};
inline constexpr CalculatorId world{"grepolis.world"};
inline constexpr CalculatorId map{"grepolis.map"};
} // namespace calculator_id

namespace account_calculator { Calculator declaration(); }
namespace morale_calculator { Calculator declaration(); }
namespace targets_calculator { Calculator declaration(); }
namespace attack_calculator { Calculator declaration(); }
namespace travel_calculator { Calculator declaration(); }
namespace operation_calculator { Calculator declaration(); }
namespace incoming_calculator { Calculator declaration(); }
namespace city_calculator { Calculator declaration(); }
namespace building_calculator { Calculator declaration(); }
namespace recruit_calculator { Calculator declaration(); }
namespace defence_calculator { Calculator declaration(); }
namespace culture_calculator { Calculator declaration(); }
namespace world_calculator { Calculator declaration(); }
namespace map_calculator { Calculator declaration(); }

} // namespace vzorce::grepolis
