// Exact rounding of powers, which nearly every formula of the economy needs.
#pragma once

#include "core/base/rational.h"

namespace vzorce::ogame {

/// scale × factor^exponent, for a scale of 0 or more, a factor above 0 and an exponent between −1,000 and
/// 1,000.
struct Growth {
    Rational scale;
    Rational factor;
    Amount exponent;
};

// The results are exact, or `saturated` if they do not fit. They use doubles, and fall back on fractions when
// the value is too close to a whole number.
Amount round_down(const Growth& growth);
Amount round_up(const Growth& growth);

/// scale × L × 1.1^L, which mines and power plants follow.
inline Growth mine_curve(const Rational& scale, Amount level) {
    return {scale * level, {11, 10}, level};
}

} // namespace vzorce::ogame
