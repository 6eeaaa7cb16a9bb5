#include "games/ogame/battle/run_schedule.h"
#include "games/ogame/battle/run_statistics.h"

#include <doctest/doctest.h>

#include <array>
#include <cmath>

namespace vzorce::ogame::battle::run_statistics_test {
namespace {

TEST_CASE("statistics merge into those of all their runs") {
    constexpr double constant = 999'999'937;
    RunStatistics all(2);
    for (const std::vector<double>& slice : {std::vector<double>{2, 4, 4}, {}, {4, 5, 5, 7, 9}}) {
        RunStatistics sent(2);
        for (const double value : slice) {
            sent.add_run(std::array{value, constant});
        }
        RunStatistics received(2);
        CHECK(received.read(sent.numbers()).empty());
        all.add(received);
    }
    CHECK(all.runs() == 8);
    CHECK(all[0].mean == doctest::Approx(5));
    CHECK(all[0].deviation == doctest::Approx(std::sqrt(32.0 / 7)));
    CHECK(all[0].min == 2);
    CHECK(all[0].max == 9);
    CHECK(all[1].mean == constant);
    CHECK(all[1].deviation == 0);
}

TEST_CASE("a chance's interval is Wilson's") {
    // By hand: (81 + 1.9208 ± 1.96 × √(81 × 182 / 263 + 0.9604)) / 266.8416.
    CHECK(wilson_interval(81, 263).low == doctest::Approx(0.2553).epsilon(1e-4));
    CHECK(wilson_interval(81, 263).high == doctest::Approx(0.3662).epsilon(1e-4));
    CHECK(wilson_interval(0, 20).low == 0);
    CHECK(wilson_interval(0, 20).high == doctest::Approx(0.1611).epsilon(1e-4));
}

TEST_CASE("slices cover the runs, begin small and stay short") {
    for (const Amount runs : {1, 7, 1000, 1'000'000}) {
        for (const double microseconds : {1.0, 300.0}) {
            const RunSchedule schedule(runs, microseconds);
            CHECK(schedule.start_of(0) == 0);
            CHECK(static_cast<double>(schedule.start_of(1)) * microseconds < 1000);
            CHECK(schedule.start_of(schedule.slices() - 1) < runs);
            CHECK(schedule.start_of(schedule.slices()) == runs);
            CHECK(static_cast<double>(runs) * microseconds <= 25'000.0 * schedule.slices());
        }
    }
    CHECK(RunSchedule(10, 1e6).slices() == 10);
}

} // namespace
} // namespace vzorce::ogame::battle::run_statistics_test
