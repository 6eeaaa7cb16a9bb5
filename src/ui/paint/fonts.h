// The font files, which tools/subset_font.py cuts out of Inter.
#pragma once

#include <imgui.h>

#include <string_view>

namespace vzorce::embedded {

/// The Latin letters of Western and Central Europe.
std::string_view font_regular();
std::string_view font_bold();
/// The rest of Latin, with Greek and Cyrillic. The page does not embed them, but fetches them when needed.
std::string_view font_wide_regular();
std::string_view font_wide_bold();

} // namespace vzorce::embedded

namespace vzorce::ui {

/// Adds a copy of the file to the current atlas. With `base`, it only supplies the characters that `base`
/// lacks.
ImFont* add_font(std::string_view file, ImFont* base = nullptr);

} // namespace vzorce::ui
