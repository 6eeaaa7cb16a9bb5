#include "games/grepolis/game.h"
#include "games/grepolis/rules/morale.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::grepolis::morale_test {
namespace {

Json morale(std::string_view inputs) {
    return test::results_of(game(), "grepolis.morale", inputs);
}

Rational by_formula(Amount attacker, Amount defender) {
    return morale_of({.attacker_points = attacker, .defender_points = defender}).percent;
}

TEST_CASE("morale follows the guide") {
    CHECK(test::check_cases(game(), "cases/guides.jsonl", "grepolis.morale") == 12);
}

TEST_CASE("morale is exact where doubles are not") {
    CHECK(morale(R"({"attacker_points": 100, "defender_points": 1})")["morale_percent"] == 33);
    CHECK(by_formula(max_amount, max_amount / 30 * 7 - 7) < 100);
    CHECK(morale(R"({"attacker_points": 1, "defender_points": 9007199254740991})")["morale_percent"] == 100);
}

TEST_CASE("morale says which rule decided") {
    const auto rule = [](Matchup matchup) {
        matchup.attacker_points = 3000;
        return morale_of(matchup).decided_by;
    };
    CHECK(rule({.defender_points = 699}) == MoraleRule::Formula);
    CHECK(rule({.defender_points = 700}) == MoraleRule::Cap);
    CHECK(rule({.defender_points = 49, .defender_cities = 2}) == MoraleRule::CityFloor);
    CHECK(rule({.defender_points = 49, .defender_cities = 2, .city_floor = false}) == MoraleRule::Formula);
    CHECK(rule({.morale_active = false}) == MoraleRule::Inactive);
    CHECK(rule({.ghost_town = true}) == MoraleRule::GhostTown);
    CHECK(rule({.siege = true}) == MoraleRule::Siege);
    CHECK(rule({.defender_cities = 5, .ghost_town = true, .siege = true}) == MoraleRule::CityFloor);
    CHECK(rule({.ghost_town = true, .siege = true, .wonder_island = true}) == MoraleRule::WonderIsland);
    CHECK(rule({.temple = true}) == MoraleRule::Temple);
}

TEST_CASE("the thresholds of morale agree with brute force") {
    for (const int wanted : {31, 55, 100}) {
        for (Amount points = 1; points < 200; points += 7) {
            Amount target = 0;
            while (by_formula(points, target) < wanted) {
                ++target;
            }
            CHECK(smallest_target(points, wanted) == target);

            const Amount attacker = largest_attacker(points, wanted);
            CHECK(by_formula(attacker, points) >= wanted);
            CHECK(by_formula(attacker + 1, points) < wanted);
        }
    }
}

TEST_CASE("extra troops make up for morale") {
    const Json results = morale(
        R"({"attacker_points": 300000, "defender_points": 30000, "defender_cities": 11, "troops": 1001})");
    CHECK(results["extra_troops_percent"] == 25);
    CHECK(results["troops_needed"] == 1252);
    CHECK(results["smallest_target_points"] == 70000);
    CHECK(results["largest_attacker_points"] == 128571);
}

TEST_CASE("morale refuses what has no answer") {
    const auto refusal = [](std::string_view inputs) {
        return test::refusal_of(game(), "grepolis.morale", inputs);
    };
    CHECK(refusal(R"({"attacker_points": 0, "defender_points": 5})") == "attacker_points");
    CHECK(refusal(R"({"attacker_points": 5})") == "defender_points");
    CHECK(refusal(R"({"attacker_points": 5, "defender_points": -1})") == "defender_points");
    CHECK(refusal(R"({"attacker_points": 5, "defender_points": 5, "defender_cities": 0})") ==
          "defender_cities");
}

} // namespace
} // namespace vzorce::grepolis::morale_test
