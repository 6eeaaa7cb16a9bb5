#include "games/ogame/calculators/combat/calculator_list.h"
#include "platform/browser/modules/module.h"

#include <emscripten.h>

namespace vzorce::platform {

EMSCRIPTEN_KEEPALIVE void install() {
    install_calculators(ogame::combat_calculators());
}

} // namespace vzorce::platform
