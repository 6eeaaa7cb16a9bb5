#include "games/registry.h"

#include "games/game_ids.h"
#include "games/grepolis/game.h"
#include "games/grepolis/reader/reader.h"
#include "games/hexstats/game.h"
#include "games/ogame/game.h"
#include "games/ogame/reader/reader.h"

namespace vzorce {

const Registry& registry() {
    static const Registry all = [] {
        ogame::reader::install();
        grepolis::reader::install();
        return Registry{{&ogame::game(), &grepolis::game(), &hexstats::game()}, game_ids};
    }();
    return all;
}

} // namespace vzorce
