#include "games/ogame/battle/samplers.h"
#include "support/statistics.h"

#include <doctest/doctest.h>

#include <cmath>
#include <utility>

namespace vzorce::ogame::battle::samplers_test {
namespace {

using namespace test;

template <typename Draw>
std::vector<double> sample_of(Draw draw) {
    std::vector<double> sample(20'000);
    for (double& value : sample) {
        value = static_cast<double>(draw());
    }
    return sample;
}

TEST_CASE("the streams of a seed, and neighbouring seeds, are unrelated from their first word") {
    const auto even = [](double face) { return face < 20 ? 0.05 : 0; };
    std::uint64_t number = 0;
    CHECK(score_against(sample_of([&] { return Random(1, ++number).below(20); }), even) < misfit);
    CHECK(score_against(sample_of([&] { return Random(++number).below(20); }), even) < misfit);
    CHECK(Random(1, 2).bits() != Random(2, 1).bits());
}

TEST_CASE("dice thrown with one word are fair and independent") {
    Random random(1);
    const auto faces = sample_of([&] {
        const Dice dice(random);
        const std::uint32_t first = dice.first(1250) % 5;
        const std::uint32_t rest = dice.rest_of_first(1250) >> 31;
        return rest + 2 * first + 10 * (dice.second(2'000'000'000) / 1'000'000'000);
    });
    CHECK(score_against(faces, [](double face) { return face < 20 ? 0.05 : 0; }) < misfit);
}

TEST_CASE("binomial draws fit their distribution on either side of each change of method") {
    const std::vector<std::pair<double, double>> cases{
        {1, 0.3},    {7, 0.5},   {27, 0.5},   {29, 0.5},    {40, 0.9},   {1023, 0.01},  {1024, 0.01},
        {190, 0.07}, {300, 0.6}, {5000, 0.4}, {1e6, 0.999}, {1e9, 2e-9}, {1e12, 3e-10}, {1e7, 0.25}};
    Random random(2);
    for (const auto& one : cases) {
        const double trials = one.first;
        const double chance = one.second;
        CAPTURE(trials);
        Binomial binomial(chance);
        const auto sample = sample_of([&] { return binomial(random, static_cast<std::int64_t>(trials)); });
        CHECK(score_against(sample, [&](double k) { return binomial_chance(k, trials, chance); }) < misfit);
        CHECK(std::abs(mean_of(sample) - trials * chance) <
              misfit * std::sqrt(trials * chance * (1 - chance) / 20'000));
    }
}

TEST_CASE("a binomial draw with no trials or a chance of 0 or 1 has one outcome") {
    Random random(3);
    CHECK(draw_binomial(random, 0, 0.4) == 0);
    CHECK(draw_binomial(random, 1'000'000, 0) == 0);
    CHECK(draw_binomial(random, 1'000'000, 1) == 1'000'000);
    CHECK(draw_binomial(random, 1'000'000, 1 + 1e-15) == 1'000'000);
}

TEST_CASE("Poisson draws fit their distribution") {
    Random random(4);
    for (const double mean : {0.02, 1.0, 13.9, 14.0, 80.0, 4e6}) {
        CAPTURE(mean);
        const auto sample = sample_of([&] { return draw_poisson(random, mean); });
        CHECK(score_against(sample, [&](double k) { return poisson_chance(k, mean); }) < misfit);
    }
    CHECK(draw_poisson(random, 0) == 0);
}

TEST_CASE("gamma draws fit their distribution") {
    // The events of a Poisson process during a gamma-distributed time are negative binomial.
    Random random(5);
    for (const double shape : {1.0, 2.0, 30.0, 1e5}) {
        CAPTURE(shape);
        const auto sample = sample_of([&] { return draw_poisson(random, 9 * draw_gamma(random, shape)); });
        const auto chance_of = [&](double k) {
            return shape / (shape + k) * binomial_chance(k, shape + k, 0.9);
        };
        CHECK(score_against(sample, chance_of) < misfit);
    }
}

TEST_CASE("the test of fit notices a small error") {
    Random random(6);
    const auto sample = sample_of([&] { return draw_binomial(random, 300, 0.404); });
    CHECK(score_against(sample, [](double k) { return binomial_chance(k, 300, 0.4); }) > misfit);
}

} // namespace
} // namespace vzorce::ogame::battle::samplers_test
