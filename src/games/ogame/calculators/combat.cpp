#include "games/ogame/calculators/combat.h"

namespace vzorce::ogame {

std::vector<Calculator> combat_calculators() {
    return {};
}

} // namespace vzorce::ogame
