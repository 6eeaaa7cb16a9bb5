#include "games/ogame/calculators/reports.h"

namespace vzorce::ogame {

std::vector<Calculator> report_calculators() {
    return {paste_calculator(), raids_calculator()};
}

} // namespace vzorce::ogame
