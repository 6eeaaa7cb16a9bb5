#include "games/ogame/battle/occupancy.h"
#include "support/statistics.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

namespace vzorce::ogame::battle::occupancy_test {
namespace {

using namespace test;

TEST_CASE("the hits on buckets are those of uniform shots, and add up exactly") {
    const std::vector<std::int32_t> buckets{60, 1, 39};
    Random random(1);
    Occupancy occupancy;
    for (const int shots : {30, 250, 1600}) {
        CAPTURE(shots);
        // The units of each bucket that have more hits than the average, and than one and a half times that.
        const std::vector<int> levels{shots / 100 + 1, shots * 3 / 200 + 2};
        std::vector<std::vector<double>> drawn(buckets.size() * levels.size());
        std::vector<std::vector<double>> thrown(drawn.size());
        for (int run = 0; run < 1500; ++run) {
            std::vector<int> hits(100);
            for (int shot = 0; shot < shots; ++shot) {
                ++hits[random.below(100)];
            }
            occupancy.draw(shots, buckets, random);
            int total = 0;
            std::size_t metric = 0;
            auto first = hits.begin();
            for (const std::int32_t size : buckets) {
                const auto at_least = occupancy.next_bucket(random);
                total += std::accumulate(at_least.begin() + 1, at_least.end(), 0);
                for (const int level : levels) {
                    drawn[metric].push_back(level < std::ssize(at_least) ? at_least[level] : 0);
                    thrown[metric++].push_back(static_cast<double>(
                        std::count_if(first, first + size, [&](int n) { return n >= level; })));
                }
                first += size;
            }
            REQUIRE(total == shots);
        }
        for (std::size_t metric = 0; metric < drawn.size(); ++metric) {
            CHECK(score_between(drawn[metric], thrown[metric]) < misfit);
        }
    }
}

TEST_CASE("a billion shots leave as many units unhit as theory says, with its spread") {
    // For n shots at n units: a mean of n/e, and a variance of n (1/e - 2/e^2).
    const std::vector<std::int32_t> bucket{1'000'000'000};
    Random random(2);
    Occupancy occupancy;
    std::vector<double> unhit(400);
    for (double& units : unhit) {
        occupancy.draw(bucket[0], bucket, random);
        units = bucket[0] - occupancy.next_bucket(random)[1];
    }
    CHECK(std::abs(mean_of(unhit) - 367'879'441) < misfit * 9859 / 20);
    CHECK(deviation_of(unhit) == doctest::Approx(9859).epsilon(0.15));
}

} // namespace
} // namespace vzorce::ogame::battle::occupancy_test
