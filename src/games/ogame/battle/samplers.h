// Exact draws from common distributions, in a time that does not grow with their parameters. A seed gives the
// same draws on every platform.
#pragma once

#include "core/base/random.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace vzorce::ogame::battle {

/// 1 / n for the terms of a series, as multiplying is quicker than dividing.
inline constexpr auto reciprocals = [] {
    std::array<double, 96> table{};
    for (std::size_t i = 1; i < table.size(); ++i) {
        table[i] = 1 / static_cast<double>(i);
    }
    return table;
}();

/// Draws the number of successes in independent trials. Reuse one object for draws with the same chance.
class Binomial {
public:
    Binomial() = default;
    /// The chance is clamped to the range from 0 to 1.
    explicit Binomial(double chance) : rare_chance_(std::min(chance, 1 - chance)), mirrored_(chance > 0.5) {}

    std::int64_t operator()(Random& random, std::int64_t trials);

private:
    std::int64_t by_inversion(Random& random, std::int64_t trials);
    double chance_of_none(std::int64_t trials);

    double rare_chance_ = 0; ///< The chance of the less likely outcome
    double log_common_chance_ =
        0;                  ///< The logarithm of the other outcome's chance, or 0 until a draw needs it
    bool mirrored_ = false; ///< The less likely outcome is failure
};

inline std::int64_t draw_binomial(Random& random, std::int64_t trials, double chance) {
    return Binomial(chance)(random, trials);
}

/// The mean must not be negative.
std::int64_t draw_poisson(Random& random, double mean);

/// The scale is 1, and the shape must be at least 1.
double draw_gamma(Random& random, double shape);

} // namespace vzorce::ogame::battle
