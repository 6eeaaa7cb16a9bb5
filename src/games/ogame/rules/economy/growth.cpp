#include "games/ogame/rules/economy/growth.h"

#include <cmath>
#include <optional>

namespace vzorce::ogame {
namespace {

/// The factor's error of two units in the last place grows with the exponent, to less than half of this.
constexpr double relative_error = 1e-12;

/// The whole part, if the true value is sure to lie strictly between it and the next whole number.
std::optional<Amount> certain_whole_part(const Growth& growth) {
    if (growth.exponent < 0) {
        return std::nullopt;
    }
    double value = to_double(growth.scale);
    double square = to_double(growth.factor);
    for (Amount bits = growth.exponent; bits != 0; bits /= 2) {
        value *= bits % 2 != 0 ? square : 1;
        square *= square;
    }
    const double least = value * (1 - relative_error);
    if (least > static_cast<double>(saturated)) {
        return saturated;
    }
    const double whole = std::floor(value);
    if (whole < least && value * (1 + relative_error) < whole + 1) {
        return static_cast<Amount>(whole);
    }
    return std::nullopt;
}

Rational exactly(const Growth& growth) {
    return growth.scale == 0 ? 0 : growth.scale * power(growth.factor, growth.exponent);
}

} // namespace

Amount round_down(const Growth& growth) {
    const std::optional<Amount> whole = certain_whole_part(growth);
    return whole ? *whole : floor(exactly(growth));
}

Amount round_up(const Growth& growth) {
    const std::optional<Amount> whole = certain_whole_part(growth);
    return whole ? saturating_add(*whole, 1) : ceil(exactly(growth));
}

} // namespace vzorce::ogame
