#include "games/grepolis/game.h"
#include "platform/browser/modules/module.h"

#include <emscripten.h>

namespace vzorce::platform {

EMSCRIPTEN_KEEPALIVE void install() {
    install_game(grepolis::game_without_late_parts());
}

} // namespace vzorce::platform
