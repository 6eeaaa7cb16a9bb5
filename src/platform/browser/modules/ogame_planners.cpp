#include "games/ogame/calculators/planners/calculator_list.h"
#include "platform/browser/modules/module.h"

#include <emscripten.h>

namespace vzorce::platform {

EMSCRIPTEN_KEEPALIVE void install() {
    install_calculators(ogame::planner_calculators());
}

} // namespace vzorce::platform
