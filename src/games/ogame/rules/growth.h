// Nearly every figure of the economy is a power, rounded.
#pragma once

#include "core/base/rational.h"

namespace vzorce::ogame {

/// scale × factor^exponent, for a scale of 0 or more, a factor above 0 and an exponent below 1,000 either
/// way.
struct Growth {
    Rational scale;
    Rational factor;
    Amount exponent;
};

// Exact, and `saturated` where the result does not fit. Doubles decide unless they come too near a whole
// number.
Amount round_down(const Growth& growth);
Amount round_up(const Growth& growth);

/// scale × L × 1.1^L, which mines and power plants follow.
inline Growth mine_curve(const Rational& scale, Amount level) {
    return {scale * level, {11, 10}, level};
}

} // namespace vzorce::ogame
