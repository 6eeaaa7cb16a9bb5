#include "games/ogame/data/ids.h"
#include "games/ogame/game.h"
#include "games/ogame/rules/fleet/missiles.h"
#include "games/ogame/sourced_values.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::ogame::missiles_test {
namespace {

Json aim(std::string_view inputs) {
    return test::results_of(game(), "ogame.missiles", inputs);
}

TEST_CASE("missiles: the guide's and the peers' cases") {
    CHECK(test::check_cases(game(), "cases/guides.jsonl", "ogame.missiles") == 1);
    CHECK(test::check_cases(game(), "cases/ogame.jsonl", "ogame.missiles") == 1);
    for (const auto& row : test::sourced_values("missile_time")) {
        const Json inputs{{"ruleset", row.ruleset_name()},
                          {"fleet_speed", row.number("fleet_speed")},
                          {"research", {{"117", 20}}},
                          {"from", "1:1:1"},
                          {"to", "1:" + std::to_string(1 + row.whole("systems")) + ":2"}};
        CHECK(row.matches(aim(write_json(inputs))["seconds"].get<double>()));
    }
}

TEST_CASE("missiles: what they reach, and when") {
    const Json beyond = aim(R"({"research": {"117": 4}, "from": "1:10:4", "to": "1:30:8"})");
    CHECK(beyond["reachable"] == false);
    CHECK(beyond["level_needed"] == 5);
    CHECK_FALSE(beyond.contains("seconds"));
    CHECK(aim(R"({"research": {"117": 4}, "from": "1:10:4", "to": "1:29:8"})")["level_needed"] == 4);
    CHECK(aim(R"({"research": {"117": 4}, "from": "1:10:4", "to": "2:10:4"})")["reachable"] == false);
    CHECK(
        aim(R"({"research": {"117": 1}, "from": "1:1:4", "to": "1:499:4", "circular_systems": true, "war_fleet_speed": 4})")
            ["seconds"] == 22.5);
    CHECK(aim("{}")["range"] == 0);
    CHECK(test::refusal_of(game(), "ogame.missiles", R"({"from": "10:1:1"})") == "from");
}

TEST_CASE("missiles: interceptors stop one each, and the rest pool their damage") {
    // Three missiles of 24,000 meet launchers of 300 and turrets of 15,000.
    const Counts defence{{id::rocket_launcher, 100},
                         {id::plasma_turret, 5},
                         {id::anti_ballistic_missile, 2},
                         {id::interplanetary_missile, 9}};
    CHECK(missile_losses(defence, 5, {.weapons = 10, .armour = 5}) ==
          Counts{{id::rocket_launcher, 100},
                 {id::plasma_turret, 2},
                 {id::anti_ballistic_missile, 2},
                 {id::interplanetary_missile, 5}});
    CHECK(missile_losses(defence, 5, {.weapons = 10, .armour = 5, .first_target = id::plasma_turret}) ==
          Counts{{id::rocket_launcher, 40}, {id::plasma_turret, 4}, {id::anti_ballistic_missile, 2}});
    CHECK(missile_losses(defence, 1, {}) == Counts{{id::anti_ballistic_missile, 1}});
}

TEST_CASE("missiles: the number needed is the least that leaves no defence") {
    for (Amount round = 0; round < 40; ++round) {
        CAPTURE(round);
        const Counts defence{{id::rocket_launcher, 60 * round},
                             {id::gauss_cannon, round % 7},
                             {id::large_shield_dome, 1},
                             {id::anti_ballistic_missile, round % 3}};
        const MissileAttack attack{
            .weapons = round % 13, .armour = round % 11, .first_target = id::gauss_cannon};
        const Amount needed = missiles_to_destroy(defence, attack);
        CHECK(missile_losses(defence, needed, attack) == defence);
        CHECK(missile_losses(defence, needed - 1, attack) != defence);
    }
}

TEST_CASE("missiles: a strike's balance") {
    // 360 launchers of 220 take exactly six missiles of 13,200.
    const Json strike =
        test::results_of(game(), "ogame.missile_strike",
                         R"({"defence": {"401": 360}, "target_armour": 1, "research": {"109": 1}})");
    CHECK(strike["missiles_needed"] == 6);
    CHECK(strike["destroyed_value"] == 720'000);
    CHECK(strike["missiles_cost"] == 150'000);
    CHECK(strike["silo_needed"] == 2);
    CHECK(test::refusal_of(game(), "ogame.missile_strike", R"({"first_target": "502"})") == "first_target");
}

} // namespace
} // namespace vzorce::ogame::missiles_test
