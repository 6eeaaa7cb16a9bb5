#include "games/ogame/calculators/account/calculator_list.h"

namespace vzorce::ogame {

std::vector<Calculator> account_calculators() {
    return {account_calculator::declaration(), planet_calculator::declaration(),
            empire_calculator::declaration(), status_calculator::declaration()};
}

} // namespace vzorce::ogame
