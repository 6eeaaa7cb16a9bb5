#pragma once

#include "ui/overlay.h"
#include "ui/paint/scene.h"

#include <vector>

namespace vzorce::ui {

/// The scene as an overlay needs it. `zoom` is CSS pixels to a layout unit.
std::vector<Placement> placements_of(const app::Node& page, const Scene& scene, float zoom);

} // namespace vzorce::ui
