#pragma once

#include "core/calculator/calculator.h"

namespace vzorce::grepolis { const Game& game(); } // namespace vzorce::grepolis
