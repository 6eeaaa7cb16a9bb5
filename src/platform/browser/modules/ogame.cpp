#include "games/ogame/game.h"
#include "platform/browser/modules/module.h"

#include <emscripten.h>

namespace vzorce::platform {

EMSCRIPTEN_KEEPALIVE void install() {
    install_game(ogame::game_without_late_parts());
}

} // namespace vzorce::platform
