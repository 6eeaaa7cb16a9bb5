#include "games/ogame/calculators/economy_support.h"

namespace vzorce::ogame::points_test {
namespace {

using test::economy::refusal;
using test::economy::results;

TEST_CASE("points match the guide and other tools") {
    CHECK(test::check_cases(game(), "cases/guides.jsonl", "ogame.points") > 0);
    CHECK(test::check_cases(game(), "cases/ogame.jsonl", "ogame.points") > 0);
}

TEST_CASE("points are rounded once, at the end") {
    // 2,500 + 900 + 720 resources.
    CHECK(results("points",
                  R"({"ships": {"212": 1}, "research": {"120": 2}, "buildings": {"14": 1}})")["points"] == 4);
}

TEST_CASE("defence counts in both side rankings, and energy in none") {
    const Json points =
        results("points", R"({"defence": {"401": 10, "502": 1}, "research": {"199": 1, "113": 1}})");
    CHECK(points["points"] == 31);
    CHECK(points["economy_points"] == 30);
    CHECK(points["military_points"] == 30);
    CHECK(points["research_points"] == 1);
}

TEST_CASE("a loss takes the points of what is lost") {
    CHECK(results("points",
                  R"({"lost_units": {"204": 10, "212": 1}, "lost_buildings": {"22": 2}})")["points_lost"] ==
          45.5);
}

TEST_CASE("the whole empire counts each planet in place of the main one") {
    CHECK(results("points", R"({"whole_empire": true, "buildings": {"15": 5},
                                "planets": [{"buildings": {"22": 2}, "satellites": 2}, {"buildings": {"22": 3}}]})")
              ["points"] == 15);
}

TEST_CASE("points refuse by name what does not exist or does not fit") {
    CHECK(refusal("points", R"({"ruleset": "classic", "ships": {"218": 1}})") == "ships.218");
    CHECK(refusal("points", R"({"ships": {"202": 5, "214": 1000000000000}})") == "ships.214");
    CHECK(refusal("points", R"({"research": {"113": 100}, "ships": {"202": 5000}})") == "research.113");
}

} // namespace
} // namespace vzorce::ogame::points_test
