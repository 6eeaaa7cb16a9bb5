// Square roots for formulas whose result is rounded.
#pragma once

#include "core/base/rational.h"

namespace vzorce::ogame {

/// Exact for a square. Any other root is irrational, so it cannot sit on a tie, and 30 digits tell its side.
Rational square_root(Amount number);

} // namespace vzorce::ogame
