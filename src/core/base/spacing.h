// Spreads values over a range.
#pragma once

#include <cstddef>
#include <vector>

namespace vzorce {

// Both begin with exactly `from` and, given two or more values, end with exactly `to`.

/// Equal differences.
std::vector<double> spaced_evenly(double from, double to, std::size_t count);
/// Equal ratios. Both ends must lie above 0.
std::vector<double> spaced_logarithmically(double from, double to, std::size_t count);

} // namespace vzorce
