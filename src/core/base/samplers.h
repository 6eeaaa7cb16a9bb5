// Exact draws from common distributions, in a time that does not grow with their parameters. A seed gives the
// same draws on every platform.
#pragma once

#include "core/base/random.h"

#include <cstdint>

namespace vzorce {

/// The number of successes in independent trials. Keep one for several draws with the same chance.
class Binomial {
public:
    Binomial() = default;
    /// A chance beyond 0 or 1 counts as that.
    explicit Binomial(double chance) : rarer_(chance > 0.5 ? 1 - chance : chance), mirrored_(chance > 0.5) {}

    std::int64_t operator()(Random& random, std::int64_t trials);

private:
    std::int64_t by_inversion(Random& random, std::int64_t trials);
    double chance_of_none(std::int64_t trials);

    double rarer_ = 0;        ///< The chance of the less likely outcome
    double log_commoner_ = 0; ///< Of the other outcome's chance; 0 until a draw needs it
    bool mirrored_ = false;   ///< The less likely outcome is failure
};

inline std::int64_t draw_binomial(Random& random, std::int64_t trials, double chance) {
    return Binomial(chance)(random, trials);
}

/// For a mean of 0 or more.
std::int64_t draw_poisson(Random& random, double mean);

/// With scale 1, for a shape of 1 or more.
double draw_gamma(Random& random, double shape);

} // namespace vzorce
