#include "core/calculator/scenario.h"
#include "core/locale/format.h"
#include "games/ogame/game.h"
#include "games/ogame/rules/fleet/phalanx.h"
#include "games/ogame/sourced_values.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::ogame::phalanx_test {
namespace {

Json scan(std::string_view inputs) {
    return test::results_of(game(), "ogame.phalanx", inputs);
}

TEST_CASE("phalanx: the guide's and the peers' cases") {
    CHECK(test::check_cases(game(), "cases/guides.jsonl", "ogame.phalanx") == 1);
    CHECK(test::check_cases(game(), "cases/ogame.jsonl", "ogame.phalanx") == 5);
    for (const auto& row : test::sourced_values("phalanx")) {
        CAPTURE(row.description);
        const Json inputs{{"level", row.whole("level")},
                          {"class", row.whole("discoverer") == 1 ? "discoverer" : "none"},
                          {"lifeform_phalanx_percent", 100 * row.number("lf_range")}};
        CHECK(row.matches(scan(write_json(inputs))["range"].get<double>()));
    }
}

TEST_CASE("phalanx: what it reaches") {
    CHECK(scan(R"({"level": 5, "from": "1:10:4", "to": "1:34:1"})")["reachable"] == true);
    CHECK(scan(R"({"level": 5, "from": "1:10:4", "to": "1:35:1"})")["reachable"] == false);
    CHECK(scan(R"({"level": 5, "from": "1:10:4", "to": "2:10:4"})")["reachable"] == false);
    CHECK(scan(R"({"level": 5, "from": "1:10:4", "to": "1:485:1", "circular_systems": true})")["reachable"] ==
          true);
    CHECK(scan(R"({"level": 1, "from": "1:10:4", "to": "1:10:9"})")["reachable"] == true);
    CHECK(scan(R"({"level": 0, "from": "1:10:4", "to": "1:10:9"})")["reachable"] == false);
    CHECK(scan(R"({"level": 0})")["range"] == 0);
    CHECK(test::refusal_of(game(), "ogame.phalanx", R"({"level": 5, "to": "1:500:1"})") == "to");
}

TEST_CASE("phalanx: the level needed is the lowest that reaches") {
    for (const Account& account :
         {Account{}, Account{.player_class = PlayerClass::Discoverer, .lifeform = {.phalanx = 7.8}}}) {
        Amount level = 1;
        for (Amount systems = 0; systems < 499; ++systems) {
            while (phalanx_range(level, {}, account) < systems) {
                ++level;
            }
            REQUIRE(phalanx_level_for(systems, {}, account) == level);
        }
    }
}

TEST_CASE("phalanx: the guide's lists of what a scan shows") {
    const auto seen = [](const ScannedFlight& flight, Ruleset ruleset = Ruleset::Classic) {
        const PhalanxVisibility visibility = phalanx_visibility(flight, ruleset);
        return std::pair(visibility.at_origin.value(), visibility.at_target);
    };
    using enum Mission;
    for (const Mission mission : {Attack, Transport, Espionage, AcsDefence}) {
        CHECK(seen({mission}) == std::pair(true, true));
        CHECK(seen({.mission = mission, .to_moon = true}) == std::pair(true, false));
        CHECK(seen({.mission = mission, .homeward = true}) == std::pair(true, false));
    }
    for (const Mission mission : {Recycling, Colonisation, MoonDestruction}) {
        CHECK(seen({mission}) == std::pair(true, false));
    }
    CHECK(seen({Deployment}) == std::pair(true, true));
    CHECK(seen({Deployment}, Ruleset::Current) == std::pair(false, true));
    CHECK(seen({.mission = Deployment, .homeward = true}) == std::pair(false, false));
    CHECK(scan(R"({"mission": "deployment"})")["seen_at_origin"] == false);
}

TEST_CASE("phalanx: the map runs round the end of a circular galaxy") {
    const auto scenario = read_scenario(*parse_json(R"({"calculator": "ogame.phalanx", "inputs":
        {"level": 2, "from": "1:2:4", "to": "1:7:1", "systems": 10, "circular_systems": true}})"),
                                        Registry{{&game()}});
    REQUIRE(scenario);
    const Answer answer = calculate(*scenario->calculator, scenario->inputs);
    const auto& map = std::get<RangeMap>(answer.figures().front());
    constexpr float third = 1.0F / 3;
    CHECK(map.reach == std::vector<float>{third, 0, third, 2 * third, 1, -1, -1, -1, 1, 2 * third});
    CHECK(map.target == 7);
    CHECK(translate(map.title, default_language) == "Galaxy 1: systems 9 to 10 and 1 to 5 are in range");
}

TEST_CASE("phalanx: nothing is seen on a planet that it does not reach") {
    const auto seen = [](int level, const char* to) {
        const Json found =
            scan(write_json({{"level", level}, {"from", "1:10:4"}, {"to", to}, {"mission", "attack"}}));
        return Json{found["seen_at_origin"], found["seen_at_target"]};
    };
    CHECK(seen(5, "1:34:1") == Json{true, true});
    CHECK(seen(5, "1:35:1") == Json{false, false});
    CHECK(seen(5, "2:10:4") == Json{false, false});
    CHECK(seen(0, "1:10:9") == Json{false, false});
}

} // namespace
} // namespace vzorce::ogame::phalanx_test
