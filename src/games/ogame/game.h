#pragma once

#include "core/calculator/calculator.h"

namespace vzorce::ogame {

const Game& game();
/// What the page loads first.
Game game_without_late_parts();

} // namespace vzorce::ogame
