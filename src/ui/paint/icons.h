// The icons, drawn with lines so that they are sharp at any size.
#pragma once

#include "app/view_model/node.h"

#include <imgui.h>

namespace vzorce::ui {

/// An icon is drawn on a square grid of this many units.
inline constexpr float icon_grid = 16;

/// `corner` is in pixels, and `scale` is the pixels to a unit of the grid.
void draw_icon(ImDrawList& list, app::Icon icon, ImVec2 corner, float scale, ImU32 colour);

} // namespace vzorce::ui
