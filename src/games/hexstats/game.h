#pragma once

#include "core/calculator.h"

namespace vzorce::hexstats {

const Game& game();

} // namespace vzorce::hexstats
