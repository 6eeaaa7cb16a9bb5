#include "games/ogame/battle/mean_field.h"

#include <doctest/doctest.h>

#include <cmath>

namespace vzorce::ogame::battle::mean_field_test {
namespace {

constexpr Group fighters{.count = 60'000, .weapon = 100, .shield = 20, .hull = 800, .type = 0};
constexpr Group cruisers{.count = 12'000, .weapon = 800, .shield = 100, .hull = 5400, .type = 1};
constexpr Group battleships{.count = 7000, .weapon = 2000, .shield = 400, .hull = 12'000, .type = 2};

int rapid_fire(int shooter, int target) {
    return shooter == cruisers.type && target == fighters.type ? 6 : 1;
}

TEST_CASE("the mean field is within 2 % of each group of a large exact battle") {
    const Battle battle(
        {.sides = {{{fighters, cruisers}, {fighters, battleships}}}, .rapid_fire = rapid_fire});
    const auto estimate = estimate_survivors(battle);
    Random random(1);
    Engine engine(battle);
    const Outcome& exact = engine.fight(random);
    for (const Side side : both_sides) {
        for (std::size_t group = 0; group < 2; ++group) {
            CHECK(std::abs(estimate[side][group] - exact.survivors(side)[group]) <
                  0.02 * exact.after(0, side)[group]);
        }
    }
    CHECK(estimate_survivors(battle, 0.1)[Attackers][1] < estimate[Attackers][1]);
}

TEST_CASE("the mean field lets weak shots bounce, and copes with the greatest strengths") {
    constexpr Group giant{.count = 1, .weapon = 1, .shield = max_strength, .hull = max_strength};
    const auto estimate = estimate_survivors(Battle({.sides = {{{fighters}, {giant}}}}));
    CHECK(estimate[Attackers][0] == doctest::Approx(60'000));
    CHECK(estimate[Defenders][0] == doctest::Approx(1));
}

} // namespace
} // namespace vzorce::ogame::battle::mean_field_test
