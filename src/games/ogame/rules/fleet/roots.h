// Square roots for formulas whose result is rounded.
#pragma once

#include "core/base/rational.h"

namespace vzorce::ogame {

/// Exact for a perfect square, and otherwise accurate to 30 digits. An irrational root is never a rounding
/// tie, so that is enough to round correctly.
Rational square_root(Amount number);

} // namespace vzorce::ogame
