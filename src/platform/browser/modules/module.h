// A module is a shared library that the page loads when it needs it. Its `install` hands what it offers to
// the main module.
#pragma once

#include "core/calculator/calculator.h"

namespace vzorce::platform {

/// Each module defines it. web/core.js calls it once.
extern "C" void install();

void install_game(Game loaded);
/// Their game must be installed.
void install_calculators(std::vector<Calculator> calculators);

/// The games that have been installed so far.
const Registry& installed_games();

} // namespace vzorce::platform
