#include "games/ogame/game.h"
#include "games/ogame/rules/fleet/joint_attack.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <array>

namespace vzorce::ogame::strike_test {
namespace {

using namespace test;

const Json joint_attack = Json::parse(R"({"now": "2026-03-01T12:00:00Z", "land_at": "2026-03-01T20:00:00Z",
    "delay": 1, "to": "1:50:8", "runs": 20, "metal": 100000, "defenders": [{"ships": {"202": 50}}],
    "attackers": [{"from": "1:40:8", "ships": {"206": 100}}, {"from": "1:90:8", "ships": {"203": 10}}]})");

Json flight(const char* from, const char* ships) {
    const Json inputs{{"from", from}, {"to", "1:50:8"}, {"ships", Json::parse(ships)}};
    return results_of(game(), "ogame.flight", inputs.dump())["seconds"];
}

TEST_CASE("the slowest fleet of a strike leaves one flight before the landing") {
    const Json found = results_of(game(), "ogame.strike", joint_attack.dump());
    const auto slowest = flight("1:90:8", R"({"203": 10})").get<Amount>();
    CHECK(found["seconds"] == slowest);
    CHECK(found["countdown_seconds"] == 8 * 3600 + 1 - slowest);
    CHECK(found["recyclers"] == 3); // 30 % of 200,000
}

TEST_CASE("a strike does not count the skipped systems on the way") {
    Json inputs = joint_attack;
    inputs["empty_systems"] = {45, 60, 61, 62, 95};
    CHECK(results_of(game(), "ogame.strike", inputs.dump())["seconds"] == flight("1:87:8", R"({"203": 10})"));
}

TEST_CASE("a strike that is too late has no countdown, and warns") {
    Json inputs = joint_attack;
    inputs["land_at"] = "2026-03-01T12:10:00Z";
    const Json answer = ask(game(), "ogame.strike", inputs.dump());
    CHECK_FALSE(answer["results"].contains("countdown_seconds"));
    CHECK(answer["warnings"].size() ==
          ask(game(), "ogame.strike", joint_attack.dump())["warnings"].size() + 1);
}

TEST_CASE("recyclers that are too late have the time at which they can still land") {
    Json inputs = joint_attack;
    CHECK_FALSE(results_of(game(), "ogame.strike", inputs.dump()).contains("recyclers_late_landing"));
    inputs.erase("land_at");
    CHECK(results_of(game(), "ogame.strike", inputs.dump()).contains("recyclers_late_landing"));
}

TEST_CASE("a strike warns of each fleet whose drive is left at level 0") {
    Json inputs = joint_attack;
    inputs["attackers"][0]["research"] = {{"117", 4}};
    const Json warnings = ask(game(), "ogame.strike", inputs.dump())["warnings"];
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].get<std::string>().starts_with("Attacker 2 has Combustion Drive at level 0"));
}

TEST_CASE("a strike names the fleet that lacks an origin, and a time that it cannot read") {
    Json inputs = joint_attack;
    inputs["land_at"] = "soon";
    CHECK(refusal_of(game(), "ogame.strike", inputs.dump()) == "land_at");
    inputs["attackers"][1].erase("from");
    CHECK(refusal_of(game(), "ogame.strike", inputs.dump()) == "attackers.1.from");
}

TEST_CASE("a fleet may join while it adds at most 30 % to the time left") {
    CHECK(time_left_to_join(130min) == 100min);
    CHECK(time_left_to_join(130min + 1s) == 100min + 1s);
}

TEST_CASE("a split pays back the expenses first") {
    const auto settled = split_profit(std::array{Stake{.expenses = 100, .collected = 1000, .weight = 1},
                                                 Stake{.expenses = 300, .collected = 0, .weight = 2}});
    CHECK(settled[0].profit == 200);
    CHECK(settled[0].transfer == -700);
    CHECK(settled[1].profit == 400);
    CHECK(settled[1].transfer == 700);
}

} // namespace
} // namespace vzorce::ogame::strike_test
