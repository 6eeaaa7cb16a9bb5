#pragma once

#include "core/calculator/calculator.h"

namespace vzorce::ogame { const Game& game(); } // namespace vzorce::ogame
