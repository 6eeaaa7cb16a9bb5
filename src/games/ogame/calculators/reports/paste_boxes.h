// What the paste box and the raid list keep of a paste.
#pragma once

#include "core/calculator/paste_box.h"

namespace vzorce::ogame {

/// Pages of the game gather until they are imported. Anything else stays until the next paste.
extern const PasteBox general_paste_box;
/// Keeps the latest report on each planet and moon.
extern const PasteBox raid_paste_box;

} // namespace vzorce::ogame
