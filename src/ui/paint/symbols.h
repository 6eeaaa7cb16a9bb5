// Draws a game's symbols from their notation, which docs/pages.md describes.
#pragma once

#include "core/calculator/game_pages.h"

#include <imgui.h>

namespace vzorce::ui {

inline constexpr float symbol_grid = 20;

/// `corner` is in pixels, and `scale` is the pixels to a unit of the grid.
void draw_symbol(ImDrawList& list, const Symbol& symbol, ImVec2 corner, float scale, ImU32 colour);

} // namespace vzorce::ui
