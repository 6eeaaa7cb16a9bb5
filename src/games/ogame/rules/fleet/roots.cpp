#include "games/ogame/rules/fleet/roots.h"

#include <cmath>

namespace vzorce::ogame {

Rational square_root(Amount number) {
    if (const Amount whole = floor_sqrt(number); whole * whole == number) {
        return whole;
    }
    // One round of Heron's method doubles the digits.
    const Rational estimate = exact(std::sqrt(static_cast<double>(number)));
    return (estimate + number / estimate) / 2;
}

} // namespace vzorce::ogame
