#include "games/ogame/calculators/reports/calculator_list.h"

namespace vzorce::ogame {

std::vector<Calculator> report_calculators() {
    return {paste_calculator::declaration(), raids_calculator::declaration()};
}

} // namespace vzorce::ogame
