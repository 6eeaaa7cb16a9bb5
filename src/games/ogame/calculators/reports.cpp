#include "games/ogame/calculators/reports.h"

namespace vzorce::ogame {

std::vector<Calculator> report_calculators() {
    return {};
}

} // namespace vzorce::ogame
