#pragma once

#include "games/ogame/rules/account.h"
#include "games/ogame/rules/universe.h"

#include <vector>

namespace vzorce::ogame {

/// All that the economy's rules need to know beyond one planet.
struct Player {
    Universe universe{};
    Account account{};
    std::vector<Amount> other_labs{}; ///< The levels on the other planets, for the research network
};

} // namespace vzorce::ogame
