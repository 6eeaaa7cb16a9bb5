// Functions built from + - * / alone, so that they give the same bits on every platform.
#pragma once

namespace vzorce::portable {

// Good to a few units in the last place.

/// For x above 0.
double log(double x);
double exp(double x);
/// For a base of 0 or more.
double pow(double base, double exponent);

} // namespace vzorce::portable
