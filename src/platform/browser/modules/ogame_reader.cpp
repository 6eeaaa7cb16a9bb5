#include "games/ogame/reader/reader.h"
#include "platform/browser/modules/module.h"

#include <emscripten.h>

namespace vzorce::platform {

EMSCRIPTEN_KEEPALIVE void install() {
    ogame::reader::install();
}

} // namespace vzorce::platform
