#include "games/ogame/battle/damage.h"
#include "support/statistics.h"

#include <doctest/doctest.h>

namespace vzorce::ogame::battle::damage_test {
namespace {

using namespace test;

// With a step of 1, health is in hundredths of a point.
constexpr Group battleship{.shield = 400, .hull = 12'000};
constexpr Group dome{.shield = 10'000, .hull = 20'000};

ShotEffect shot(std::int64_t weapon, const Group& target, const RuleSwitches& switches = {}) {
    return ShotEffect({.weapon = weapon}, target, 1, switches);
}

Health after_hit(const ShotEffect& effect, Health unit) {
    effect.hit_without_roll(unit);
    return unit;
}

TEST_CASE("the shield absorbs what it can, and the hull takes the rest") {
    const Health fresh = full_health(battleship, 1);
    CHECK(after_hit(shot(100, battleship), fresh) == Health{1'200'000, 30'000});
    CHECK(after_hit(shot(400, battleship), fresh) == Health{1'200'000, 0});
    CHECK(after_hit(shot(2000, battleship), fresh) == Health{1'040'000, 0});
}

TEST_CASE("a shield drains in whole percents, unless that is switched off") {
    const Health fresh = full_health(dome, 1);
    CHECK(after_hit(shot(290, dome), fresh).shield == 980'000);
    CHECK(after_hit(shot(290, dome, {.whole_percent_shields = false}), fresh).shield == 971'000);
    // The shot that pierces counts in full.
    CHECK(after_hit(shot(290, dome), {2'000'000, 20'000}) == Health{1'991'000, 0});
}

TEST_CASE("a weak shot bounces until the shield is empty") {
    const Health fresh = full_health(dome, 1);
    CHECK(shot(99, dome, {.bounce_at_1_percent = false}).has_no_effect_on(fresh));
    CHECK_FALSE(shot(100, dome, {.bounce_at_1_percent = false}).has_no_effect_on(fresh));
    CHECK(shot(100, dome).has_no_effect_on(fresh));
    CHECK_FALSE(shot(101, dome).has_no_effect_on(fresh));
    CHECK(shot(99, dome).has_no_effect_on({2'000'000, 1}));
    CHECK(after_hit(shot(99, dome), {2'000'000, 0}).hull == 1'990'100);
}

TEST_CASE("explosions begin at 70 % of the hull, or just below") {
    Health unit = full_health(battleship, 1);
    CHECK(shot(4000, battleship).hit_without_roll(unit) == 0.7);
    unit = full_health(battleship, 1);
    CHECK(shot(4000, battleship, {.explode_at_70_percent = false}).hit_without_roll(unit) == 1);
    CHECK(shot(20'000, battleship).hit_without_roll(unit) == 0);
}

TEST_CASE("a hit that the shield absorbs still calls for a roll, and so does a harmless one on a bare hull") {
    Random random(1);
    for (const auto& [weapon, shield] : {std::pair{100, 40'000}, std::pair{0, 0}}) {
        std::vector<double> survived(10'000);
        for (double& flag : survived) {
            Health unit{.hull = 480'000, .shield = shield};
            shot(weapon, battleship).hit(unit, Dice(random));
            flag = unit.hull > 0 ? 1 : 0;
        }
        CHECK(score_against(survived, [](double k) { return binomial_chance(k, 1, 0.4); }) < misfit);
    }
}

TEST_CASE("many hits at once are as many hits one by one") {
    Random random(2);
    for (const std::int64_t hits : {1, 49, 50, 51, 70, 71, 73}) {
        CAPTURE(hits);
        const ShotEffect effect = shot(290, dome);
        std::vector<double> at_once;
        std::vector<double> one_by_one;
        for (int run = 0; run < 1000; ++run) {
            Health unit = full_health(dome, 1);
            effect.hit_repeatedly(unit, hits, random);
            at_once.push_back(unit.hull + unit.shield);
            unit = full_health(dome, 1);
            for (std::int64_t hit = 0; hit < hits; ++hit) {
                effect.hit(unit, Dice(random));
            }
            one_by_one.push_back(unit.hull + unit.shield);
        }
        CHECK(score_between(at_once, one_by_one) < misfit);
    }
}

TEST_CASE("the greatest strengths do not overflow") {
    constexpr Group giant{.shield = max_strength, .hull = max_strength};
    const ShotEffect effect = shot(max_strength, giant);
    Random random(3);
    Health unit = full_health(giant, 1);
    effect.hit(unit, Dice(random));
    CHECK(unit == Health{2'100'000'000, 0});
    for (int hit = 0; hit < 3; ++hit) {
        effect.hit(unit, Dice(random));
        CHECK(unit == Health{});
    }
}

TEST_CASE("the health step divides every change to a unit") {
    const std::vector<Group> shooters{{.weapon = 100}, {.weapon = 160}, {.weapon = 400'001}};
    CHECK(health_step_of(battleship, shooters, {}) == 400);
    CHECK(health_step_of(battleship, shooters, {.whole_percent_shields = false}) == 2000);
}

} // namespace
} // namespace vzorce::ogame::battle::damage_test
