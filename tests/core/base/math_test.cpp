#include "core/base/math.h"

#include <doctest/doctest.h>

#include <cmath>

using namespace vzorce;

namespace {

doctest::Approx about(double value, double error = 1e-15) {
    return doctest::Approx(value).epsilon(error).scale(1e-300);
}

} // namespace

TEST_CASE("the portable functions agree with the platform's") {
    for (int i = -600; i <= 600; ++i) {
        const double x = i * 0.731;
        CHECK(portable::exp(x) == about(std::exp(x)));
        CHECK(portable::log(std::exp(x)) == about(std::log(std::exp(x))));
    }
    CHECK(portable::log(1 + 1e-12) == about(std::log(1 + 1e-12)));
    CHECK(portable::pow(0.25, 1.2) == about(std::pow(0.25, 1.2), 1e-14));
    CHECK(portable::pow(0, 1.2) == 0);
    CHECK(portable::exp(-1e9) == 0);
}
