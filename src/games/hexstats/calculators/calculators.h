#pragma once

#include "core/calculator.h"

namespace vzorce::hexstats {

Calculator hit_calculator();
Calculator weapons_calculator();
Calculator duel_calculator();
Calculator defence_calculator();
Calculator hazard_calculator();
Calculator pieces_calculator();

} // namespace vzorce::hexstats
