// Spreads values over a range.
#pragma once

#include <cstddef>
#include <vector>

namespace vzorce {

// Both begin with exactly `from` and, given two or more values, end with exactly `to`.

/// Neighbouring values have equal differences.
std::vector<double> spaced_evenly(double from, double to, std::size_t count);
/// Neighbouring values have equal ratios. Both ends must be positive.
std::vector<double> spaced_logarithmically(double from, double to, std::size_t count);

} // namespace vzorce
