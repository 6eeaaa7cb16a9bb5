// Functions built from + - * / alone, so that they give the same bits on every platform.
#pragma once

namespace vzorce::portable {

// The results are accurate to a few units in the last place.

/// `x` must be positive.
double log(double x);
double exp(double x);
/// `base` must not be negative.
double pow(double base, double exponent);

} // namespace vzorce::portable
