#include "games/ogame/calculators/combat.h"

namespace vzorce::ogame {

std::vector<Calculator> combat_calculators() {
    return {battle_calculator(), fleet_search_calculator()};
}

} // namespace vzorce::ogame
