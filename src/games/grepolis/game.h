#pragma once

#include "core/calculator.h"

namespace vzorce::grepolis {

const Game& game();

} // namespace vzorce::grepolis
