#include "games/grepolis/reader/reader.h"
#include "platform/browser/modules/module.h"

#include <emscripten.h>

namespace vzorce::platform {

EMSCRIPTEN_KEEPALIVE void install() {
    grepolis::reader::install();
}

} // namespace vzorce::platform
