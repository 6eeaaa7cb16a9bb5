#include "games/ogame/calculators/fleet/calculator_list.h"
#include "platform/browser/modules/module.h"

#include <emscripten.h>

namespace vzorce::platform {

EMSCRIPTEN_KEEPALIVE void install() {
    install_calculators(ogame::fleet_calculators());
}

} // namespace vzorce::platform
