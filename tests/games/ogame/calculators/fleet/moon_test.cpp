#include "games/ogame/game.h"
#include "games/ogame/rules/fleet/moon.h"
#include "games/ogame/sourced_values.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::ogame::moon_test {
namespace {

Json results(std::string_view calculator, std::string_view inputs) {
    return test::results_of(game(), calculator, inputs);
}

TEST_CASE("moon: the peers' cases") {
    CHECK(test::check_cases(game(), "cases/ogame.jsonl", "ogame.moonshot") == 6);
    CHECK(test::check_cases(game(), "cases/ogame.jsonl", "ogame.moon_destruction") == 4);
    for (const auto& row : test::sourced_values("moon_chance")) {
        CAPTURE(row.description);
        const Json inputs{{"ruleset", row.ruleset_name()}, {"debris", row.whole("debris")}};
        CHECK(row.matches(results("ogame.moon", write_json(inputs))["chance_percent"].get<double>()));
    }
    for (const auto& row : test::sourced_values("moon_size")) {
        CAPTURE(row.description);
        const int roll = lowest_moon_roll + static_cast<int>(row.whole("roll"));
        CHECK(row.matches(static_cast<double>(
            moon_diameter(row.whole("debris"), roll, row.ruleset, {row.whole("supra_refractor")}))));
    }
}

TEST_CASE("moon: sizes") {
    CHECK(results("ogame.moon", R"({"debris": 100000})")["smallest_diameter"] == 3605);
    CHECK(results("ogame.moon", R"({"debris": 9000000})")["largest_diameter"] == 8944);
    CHECK(results("ogame.moon", R"({"debris": 2000000, "buildings": {"14112": 30}})")["largest_diameter"] ==
          9400);
    // 1,000 × √(10 + 3 × 1.5) today, and 1,000 × √(10 + 3 × 1) under the classic rules.
    CHECK(results("ogame.moon", R"({"debris": 150000})")["smallest_diameter"] == 3807);
    CHECK(results("ogame.moon", R"({"debris": 150000, "ruleset": "classic"})")["smallest_diameter"] == 3605);
    // 1,000 × √16 × 1.005, which doubles make 4,019.99...
    CHECK(moon_diameter(200'000, 10, Ruleset::Current, {.supra_refractor = 1}) == 4020);
    CHECK_FALSE(results("ogame.moon", R"({"debris": 99999})").contains("smallest_diameter"));
}

TEST_CASE("moon: chances") {
    const Json moon = results("ogame.moon", R"({"debris": 1030000, "attempts": 3})");
    CHECK(moon["overall_percent"].get<double>() == doctest::Approx(27.1));
    CHECK(moon["debris_for_more"] == 70'000);
    CHECK(results("ogame.moon", R"({"debris": 9000000, "buildings": {"14112": 10}})")["chance_percent"] ==
          21);
    CHECK(results("ogame.moon", R"({"debris": 9000000, "moon_cap_percent": 40})")["chance_percent"] == 40);
    CHECK(results("ogame.moon",
                  R"({"debris": 9000000, "moon_cap_percent": 40, "ruleset": "classic"})")["chance_percent"] ==
          20);
}

TEST_CASE("moon: ships to lose") {
    CHECK(results("ogame.moonshot", R"({"ship": "204", "chance_percent": 2})")["ships"] == 167);
    CHECK(results("ogame.moonshot",
                  R"({"ship": "204", "chance_percent": 7, "debris_percent": 70})")["ships"] == 250);
    CHECK(results("ogame.moonshot",
                  R"({"ship": "204", "chance_percent": 21, "buildings": {"14112": 10}})")["ships"] == 1667);
    CHECK(results("ogame.moonshot", R"({"ship": "206", "deuterium_in_debris": true})")["ships"] == 247);
    CHECK(results("ogame.moonshot",
                  R"({"ship": "206", "deuterium_in_debris": true, "deuterium_counts": true})")["ships"] ==
          230);
    CHECK(test::refusal_of(game(), "ogame.moonshot", R"({"ship": "204", "chance_percent": 21})") ==
          "chance_percent");
    CHECK(test::refusal_of(game(), "ogame.moonshot", R"({"ship": "204", "debris_percent": 0})") ==
          "debris_percent");
    CHECK(test::refusal_of(game(), "ogame.moonshot", R"({"ship": "204", "debris_percent": 1e-300})") ==
          "debris_percent");
    CHECK(test::refusal_of(game(), "ogame.moonshot", R"({"ship": "218", "ruleset": "classic"})") == "ship");
    CHECK(test::refusal_of(game(), "ogame.moonshot", "{}") == "ship");
}

TEST_CASE("moon: destruction") {
    const Json capped =
        results("ogame.moon_destruction", R"({"diameter": 6400, "deathstars": 26, "wanted_percent": 60})");
    CHECK(capped["moon_percent"] == 100);
    CHECK(capped["fleet_loss_percent"] == 40);
    CHECK(capped["deathstars_needed"] == 9);
    const Json unbreakable = results("ogame.moon_destruction", R"({"diameter": 12100, "deathstars": 50})");
    CHECK(unbreakable["moon_percent"] == 0);
    CHECK_FALSE(unbreakable.contains("deathstars_needed"));
    for (Amount diameter = 3605; diameter < 10'000; diameter += 139) {
        const Amount needed = *deathstars_for_chance(diameter, 85);
        CHECK(moon_destruction_chance(diameter, needed) >= 85);
        CHECK(moon_destruction_chance(diameter, needed - 1) < 85);
    }
    CHECK(test::refusal_of(game(), "ogame.moon_destruction", R"({"deathstars": 1})") == "diameter");
}

} // namespace
} // namespace vzorce::ogame::moon_test
