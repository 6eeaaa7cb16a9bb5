#include "games/ogame/calculators/economy.h"

namespace vzorce::ogame {

std::vector<Calculator> economy_calculators() {
    return {};
}

} // namespace vzorce::ogame
