#include "ui/plots/scale.h"

#include <doctest/doctest.h>

#include <cmath>

using namespace vzorce;
using namespace vzorce::ui;

namespace {

Scale scale_of(double low, double high, const Axis& axis = {}) {
    Scale scale(axis);
    scale.include(low);
    scale.include(high);
    return scale;
}

} // namespace

TEST_CASE("ticks are round: in tens, in whole numbers, in hours and in decades") {
    CHECK(scale_of(3, 97).ticks(5) == std::vector<double>{20, 40, 60, 80});
    CHECK(scale_of(1, 3).ticks(10) == std::vector<double>{1, 2, 3});
    CHECK(scale_of(0, 11'000, {.unit = Unit::Seconds}).ticks(4) ==
          std::vector<double>{0, 3600, 7200, 10'800});
    CHECK(scale_of(1, 2000, {.logarithmic = true}).ticks(5) == std::vector<double>{1, 10, 100, 1000});
}

TEST_CASE("a flat, empty or very narrow range still has places and a few ticks") {
    for (Scale scale : {scale_of(5, 5), scale_of(0, 0), scale_of(NAN, NAN), scale_of(9e15 - 1, 9e15),
                        scale_of(-1, 0, {.logarithmic = true}), scale_of(1e-300, 2e-300)}) {
        scale.round_ends(5);
        CHECK(std::isfinite(scale.position_of(1)));
        CHECK(scale.ticks(6).size() <= 8);
    }
}
