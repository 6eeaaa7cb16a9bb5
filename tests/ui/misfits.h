#pragma once

#include "ui/headless_page.h"

#include <string>
#include <vector>

namespace vzorce::test {

/// Draws a frame, and describes all that is wrong with its layout: an HTML control that has no place, is too
/// small for a finger, covers another or leaves the screen, and a text that is cut, broken or overprinted.
std::vector<std::string> find_misfits(HeadlessPage& page);

} // namespace vzorce::test
