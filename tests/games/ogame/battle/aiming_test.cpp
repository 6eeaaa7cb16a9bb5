#include "games/ogame/battle/aiming.h"
#include "support/statistics.h"

#include <doctest/doctest.h>

#include <array>
#include <random>

namespace vzorce::ogame::battle::aiming_test {
namespace {

using namespace test;

constexpr std::array<std::int32_t, 4> targets{50, 0, 30, 20};
constexpr std::array<std::uint32_t, 4> rapid_fire{10, 5, 1, 3};
using Shots = std::array<std::int64_t, 4>;

Shots roll_each_shot(int shooters, std::mt19937_64& random) {
    Shots shots{};
    while (shooters > 0) {
        auto unit = static_cast<std::int32_t>(random() % 100);
        std::size_t group = 0;
        for (; unit >= targets[group]; ++group) {
            unit -= targets[group];
        }
        ++shots[group];
        shooters -= random() % rapid_fire[group] == 0 ? 1 : 0;
    }
    return shots;
}

TEST_CASE("aiming a whole group is as rolling each shot and its rapid fire") {
    std::vector<Matchup> matchups;
    matchups.reserve(rapid_fire.size());
    for (const std::uint32_t shots : rapid_fire) {
        matchups.push_back({.effect = ShotEffect({}, {}, 1, {}), .rapid_fire = shots});
    }
    Random random(1);
    std::mt19937_64 other_random(1); // NOLINT(*-msc*, *-seed): seeded so as never to fail by chance
    for (const int shooters : {1, 4, 60}) {
        CAPTURE(shooters);
        // Each group, then a sum and a difference, which show how the groups depend on each other.
        std::array<std::array<std::vector<double>, 6>, 2> samples;
        for (int run = 0; run < 4000; ++run) {
            std::array<Shots, 2> both{Shots{}, roll_each_shot(shooters, other_random)};
            aim(shooters, matchups, targets, both[0], random);
            for (std::size_t way = 0; way < 2; ++way) {
                const Shots& shots = both[way];
                const std::array metrics{
                    shots[0], shots[1], shots[2], shots[3], shots[0] + shots[3], shots[0] - 2 * shots[2]};
                for (std::size_t i = 0; i < metrics.size(); ++i) {
                    samples[way][i].push_back(static_cast<double>(metrics[i]));
                }
            }
        }
        for (std::size_t i = 0; i < samples[0].size(); ++i) {
            CHECK(score_between(samples[0][i], samples[1][i]) < misfit);
        }
    }
}

TEST_CASE("the shares of a volley are binomial, and add up to it") {
    Random random(2);
    std::vector<double> second_shares;
    for (int run = 0; run < 5000; ++run) {
        Volley volley{.shots = 500, .targets = 100};
        const std::int64_t first = volley.share_of(20, random);
        const std::int64_t second = volley.share_of(30, random);
        REQUIRE(first + second + volley.share_of(50, random) == 500);
        second_shares.push_back(static_cast<double>(second));
    }
    CHECK(score_against(second_shares, [](double k) { return binomial_chance(k, 500, 0.3); }) < misfit);
}

} // namespace
} // namespace vzorce::ogame::battle::aiming_test
