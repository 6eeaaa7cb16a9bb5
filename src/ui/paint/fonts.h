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

/// Adds a copy of the file to the current atlas. A second file supplies the characters that the first lacks.
ImFont* add_font(std::string_view file, std::string_view second_file = {});

} // namespace vzorce::ui
