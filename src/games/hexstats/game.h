#pragma once

#include "core/calculator/calculator.h"

namespace vzorce::hexstats { const Game& game(); } // namespace vzorce::hexstats
