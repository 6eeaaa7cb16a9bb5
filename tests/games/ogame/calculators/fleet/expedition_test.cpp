#include "games/ogame/game.h"
#include "games/ogame/sourced_values.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::ogame::expedition_test {
namespace {

Json explore(std::string_view inputs) {
    return test::results_of(game(), "ogame.expedition", inputs);
}

TEST_CASE("expedition: the guide's and the peers' cases") {
    CHECK(test::check_cases(game(), "cases/guides.jsonl", "ogame.expedition") == 2);
    CHECK(test::check_cases(game(), "cases/ogame.jsonl", "ogame.expedition") == 5);
    for (const auto& row : test::sourced_values("expedition_max_find")) {
        CAPTURE(row.description);
        const Json inputs{{"top_score", row.whole("top_score")},
                          {"class", row.text("class")},
                          {"economy_speed", row.number("speed")},
                          {"ships", {{"219", row.whole("pathfinder")}}},
                          {"lifeform_class_percent", 100 * row.number("lf_class")},
                          {"lifeform_expedition_resources_percent", 100 * row.number("lf_resources")}};
        CHECK(row.matches(explore(write_json(inputs))[row.output].get<double>()));
    }
}

TEST_CASE("expedition: the admiral and the Discoverer add slots under the current rules only") {
    CHECK(explore(R"({"research": {"124": 9}, "admiral": true, "class": "discoverer"})")["slots"] == 6);
    CHECK(explore(R"({"research": {"124": 9}, "admiral": true, "class": "discoverer", "ruleset": "classic"})")
              ["slots"] == 3);
}

TEST_CASE("expedition: the cap follows the top score") {
    CHECK(explore(R"({"top_score": 9999})")["points_cap"] == 200);
    CHECK(explore(R"({"top_score": 10000})")["points_cap"] == 2500);
    CHECK(explore(R"({"top_score": 99999999})")["points_cap"] == 21'000);
    CHECK(explore(R"({"top_score": 100000000})")["metal"] == 5'000'000);
    CHECK(explore(R"({"ruleset": "classic", "top_score": 4999999})")["points_cap"] == 9000);
    CHECK(explore(R"({"ruleset": "classic", "top_score": 100000000})")["deuterium"] == 800'000);
}

TEST_CASE("expedition: the fleet named is the smallest that brings the largest find home") {
    for (
        const char* setting :
        {R"({"top_score": 5000})", R"({"top_score": 30000000, "research": {"114": 12}, "ships": {"213": 1}})",
         R"({"ruleset": "classic"})",
         R"({"top_score": 200000000, "class": "discoverer", "economy_speed": 8, "booster_percent": 15, "ships": {"219": 1}})"}) {
        CAPTURE(setting);
        Json inputs = *parse_json(setting);
        const Json wanted = explore(setting);
        inputs["ships"]["203"] = wanted["large_cargoes"];
        CHECK(explore(write_json(inputs))["fleet_metal"] == wanted["metal"]);
        inputs["ships"]["203"] = wanted["large_cargoes"].get<Amount>() - 1;
        CHECK(explore(write_json(inputs))["fleet_metal"] < wanted["metal"]);
    }
}

TEST_CASE("expedition: ships found") {
    const Json found = explore(R"({"top_score": 2000000, "ships": {"203": 10, "206": 1}})");
    CHECK(found["fleet_points"] == (120'000 + 27'000) / 200);
    CHECK(found["ship_structure"] == 735 * 200 / 2);
    CHECK(found["best_ship"] == "Pathfinder");
    CHECK(explore(R"({"ships": {"210": 1}})")["ship_structure"] == 10'000);
    CHECK(test::refusal_of(game(), "ogame.expedition", R"({"ships": {"212": 1}})") == "ships.212");
}

TEST_CASE("expedition: the largest find of ships is half of that of metal, as players' logs show") {
    const Json found = explore(R"({"top_score": 200000000, "class": "discoverer", "economy_speed": 2,
                                   "ships": {"203": 2000, "219": 1}})");
    CHECK(found["metal"] == 25'000 * 200 * 3 * 2);
    CHECK(found["ship_structure"] == 25'000 * 100 * 3 * 2);
    CHECK(explore(R"({"top_score": 200000000, "ships": {"213": 100}})")["ship_structure"] == 100 * 2000);
}

TEST_CASE("expedition: a class bonus of 50 % gives a Discoverer a third slot") {
    CHECK(explore(R"({"class": "discoverer", "lifeform_class_percent": 49})")["slots"] == 2);
    CHECK(explore(R"({"class": "discoverer", "lifeform_class_percent": 50})")["slots"] == 3);
}

} // namespace
} // namespace vzorce::ogame::expedition_test
