#include "core/base/rational.h"

#include <doctest/doctest.h>

using namespace vzorce;

TEST_CASE("rounding acts on the exact value") {
    CHECK(floor(25'000 * exact(1.15)) == 28'750);
    CHECK(floor(exact(4.1) * 1'000'000) == 4'100'000);
    CHECK(ceil(10 * exact(1.1)) == 11);
    CHECK(exact(0.1) + exact(0.2) == exact(0.3));
}

TEST_CASE("floor, ceil and round of halves and of negative values") {
    CHECK(round(Rational(5, 2)) == 3);
    CHECK(round(Rational(-5, 2)) == -2);
    CHECK(floor(Rational(5, -2)) == -3);
    CHECK(ceil(Rational(-5, 2)) == -2);
}

TEST_CASE("terms beyond 64 bits stay exact") {
    const Rational growth = power(exact(1.1), 200);
    CHECK(floor(growth) == 189'905'276); // 11^200 // 10^200, in Python
    CHECK(floor(-growth) == -189'905'277);
    CHECK(growth / power(exact(1.1), 199) == Rational(11, 10));
    CHECK(growth / -growth == -1);
    CHECK(growth + Rational(1, max_amount) > growth);
    CHECK(to_double(growth) == doctest::Approx(189'905'276.46046183).epsilon(1e-15));
    CHECK(to_double(power(10, -30)) == doctest::Approx(1e-30).epsilon(1e-15).scale(0));
    CHECK(to_double(growth - power(exact(1.1), 200)) == 0);
}

TEST_CASE("what does not fit saturates") {
    CHECK(floor(power(2, 100)) == saturated);
    CHECK(ceil(-power(2, 100)) == -saturated);
    CHECK(saturating_multiply(max_amount, -max_amount) == -saturated);
    CHECK(saturating_add(saturated, 1) == saturated);
}

TEST_CASE("a square root is floored exactly beside a perfect square") {
    const Rational square = power(3'000'000'001, 2);
    CHECK(floor_sqrt(square) == 3'000'000'001);
    CHECK(floor_sqrt(square - Rational(1, 1000)) == 3'000'000'000);
    CHECK(floor_sqrt(0) == 0);
}

TEST_CASE("a double without a short decimal keeps its exact binary value") {
    CHECK(to_double(exact(1.0 / 3)) == 1.0 / 3);
    CHECK(exact(0x1p80) == power(2, 80));
}
