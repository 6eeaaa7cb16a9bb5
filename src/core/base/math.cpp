#include "core/base/math.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace vzorce::portable {
namespace {

// ln 2 in two parts. The first has so few bits that its product with an exponent is exact.
constexpr double ln2_high = 0x1.62e42feep-1; // NOLINT(*-use-std-numbers)
constexpr double ln2_low =
    std::numbers::ln2 - ln2_high + 2.3190468138462996e-17; // Adds the part of ln 2 that a double drops

/// The coefficients of atanh(s) = s + s³/3 + s⁵/5 + ..., highest first. They suffice for |s| < 0.172.
constexpr auto atanh_terms = [] {
    std::array<double, 10> terms{};
    for (std::size_t i = 0; i < terms.size(); ++i) {
        terms[terms.size() - 1 - i] = 1 / static_cast<double>(2 * i + 3);
    }
    return terms;
}();

/// The Taylor coefficients of e^r, highest first. They suffice for |r| < 0.347.
constexpr auto exp_terms = [] {
    std::array<double, 14> terms{};
    double factorial = 1;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        terms[terms.size() - 1 - i] = 1 / factorial;
        factorial *= static_cast<double>(i + 1);
    }
    return terms;
}();

template <std::size_t Size>
double polynomial(const std::array<double, Size>& terms, double x) {
    double sum = 0;
    for (const double term : terms) {
        sum = sum * x + term;
    }
    return sum;
}

} // namespace

double log(double x) {
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --exponent;
    }
    const double s = (mantissa - 1) / (mantissa + 1);
    const double tail = 2 * s * s * s * polynomial(atanh_terms, s * s);
    return exponent * ln2_high + (2 * s + (tail + exponent * ln2_low));
}

double exp(double x) {
    constexpr double max_argument = 800;
    x = std::clamp(x, -max_argument, max_argument);
    const double binary_exponent = std::floor(x * std::numbers::log2e + 0.5);
    const double rest = (x - binary_exponent * ln2_high) - binary_exponent * ln2_low;
    return std::ldexp(polynomial(exp_terms, rest), static_cast<int>(binary_exponent));
}

double pow(double base, double exponent) {
    if (base == 0) {
        return exponent == 0 ? 1 : 0;
    }
    return exponent == 1 ? base : exp(exponent * log(base));
}

} // namespace vzorce::portable
