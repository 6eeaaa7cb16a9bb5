#include "games/grepolis/game.h"
#include "platform/browser/modules/module.h"

#include <emscripten.h>

namespace vzorce::platform {

EMSCRIPTEN_KEEPALIVE void install() {
    install_calculators(grepolis::map_calculators());
}

} // namespace vzorce::platform
