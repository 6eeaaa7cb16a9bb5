#include "games/registry.h"

#include "games/grepolis/game.h"
#include "games/hexstats/game.h"
#include "games/ogame/game.h"

namespace vzorce {

const Registry& registry() {
    static const Registry all{{&ogame::game(), &grepolis::game(), &hexstats::game()}};
    return all;
}

} // namespace vzorce
