#include "games/hexstats/game.h"
#include "platform/browser/modules/module.h"

#include <emscripten.h>

namespace vzorce::platform {

EMSCRIPTEN_KEEPALIVE void install() {
    install_game(hexstats::game());
}

} // namespace vzorce::platform
