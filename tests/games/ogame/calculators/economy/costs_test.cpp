#include "games/ogame/calculators/economy_support.h"
#include "games/ogame/data/items.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/growth.h"

namespace vzorce::ogame::costs_test {
namespace {

using test::economy::answer;
using test::economy::refusal;
using test::economy::results;
using test::economy::says;

Json cost_of(const test::SourcedValue& value) {
    return results("cost", {{"ruleset", value.ruleset_name()},
                            {"item", value.whole("id")},
                            {"level", value.whole("level")},
                            {"economy_speed", value.whole("speed", 1)},
                            {"buildings", {{"14", value.whole("robotics")}, {"15", value.whole("nanite")}}}});
}

TEST_CASE("costs match the guide and the game") {
    CHECK(test::check_cases(game(), "cases/guides.jsonl", "ogame.cost") > 0);
    CHECK(test::check_cases(game(), "cases/ogame.jsonl", "ogame.cost") > 0);
}

TEST_CASE("the closed form stands beside a range") {
    for (const auto& value : test::sourced_values("cumulative_cost")) {
        const Json range = results("cost", {{"ruleset", value.ruleset_name()},
                                            {"item", value.whole("id")},
                                            {"from_level", 0},
                                            {"level", value.whole("level")}});
        CHECK(value.matches(range["closed_form_" + value.output].get<double>()));
    }
}

TEST_CASE("lifeform prices, energy and times match their sources") {
    for (const auto& value : test::sourced_values("lifeform_cost")) {
        // A Robotics Research Centre takes 0.25 % off for each level.
        const Json price =
            results("cost", {{"item", value.whole("id")},
                             {"level", value.whole("level")},
                             {"buildings", {{"13103", std::lround(value.number("discount") / 0.0025)}}}});
        CHECK(Json{price["metal"], price["crystal"], price["deuterium"]} == Json(value.expected_numbers()));
    }
    for (const char* topic : {"lifeform_energy", "lifeform_time"}) {
        for (const auto& value : test::sourced_values(topic)) {
            CAPTURE(value.description);
            CHECK(value.matches(cost_of(value)[value.output].get<double>()));
        }
    }
}

TEST_CASE("the quick rounding of a power agrees with exact fractions") {
    for (const Rational& factor :
         {Rational(11, 10), Rational(3, 2), Rational(8, 5), Rational(7, 4), Rational(2)}) {
        for (const Rational& scale : {Rational(0), Rational(60), Rational(10'000), Rational(1319, 250)}) {
            for (Amount exponent = -1; exponent <= 90; ++exponent) {
                const Rational value = scale * power(factor, exponent);
                if (value < max_amount) {
                    REQUIRE(round_down({scale, factor, exponent}) == floor(value));
                    REQUIRE(round_up({scale, factor, exponent}) == ceil(value));
                } else {
                    REQUIRE(round_down({scale, factor, exponent}) >= max_amount);
                }
            }
        }
    }
}

TEST_CASE("a price rounds its exact value") {
    // 10,000 × 3 × 1.4² is 58,800, but in doubles 1.4² falls short.
    CHECK(results("cost", R"({"item": 12106, "level": 3})")["metal"] == 58'800);
    // 4,000 × 1.75² is 12,250, which lies halfway.
    CHECK(results("cost", R"({"item": 124, "level": 3})")["metal"] == 12'300);
}

TEST_CASE("units cost and take their number times one") {
    const Json cargoes = results("cost", R"({"item": 202, "count": 10, "buildings": {"21": 6}})");
    CHECK(cargoes["metal"] == 20'000);
    CHECK(cargoes["seconds"] == 10 * 822); // 3,600 × 4,000 / (2,500 × 7) is 822.86
    CHECK(cargoes["points"] == 40);
    CHECK(cargoes["small_cargoes"] == 8);
    CHECK(cargoes["large_cargoes"] == 2);
    CHECK(results("cost", R"({"item": 405, "ruleset": "classic"})")["crystal"] == 6000);
}

TEST_CASE("nanites halve a ship's time") {
    CHECK(results("cost", R"({"item": 207, "buildings": {"21": 7}})")["seconds"] == 10'800);
    CHECK(results("cost", R"({"item": 207, "buildings": {"21": 7, "15": 2}})")["seconds"] == 2700);
}

TEST_CASE("a factory speeds up its own later levels") {
    // 520, 1,040 and 2,080 resources, at robotics 0, 1 and 2.
    CHECK(results("cost", R"({"ruleset": "classic", "item": 14, "from_level": 0, "level": 3})")["seconds"] ==
          748 + 748 + 998);
}

TEST_CASE("a range is the sum of its rows") {
    for (const ItemId item : {id::nanite_factory, id::astrophysics, ItemId{12108}}) {
        const Json range = answer("cost", Json{{"item", item}, {"from_level", 2}, {"level", 9}}.dump());
        Amount metal = 0;
        Amount seconds = 0;
        for (const Json& row : range["tables"][0]["rows"]) {
            metal += row[1].get<Amount>();
            seconds += row[4].get<Amount>();
        }
        CHECK(range["results"]["metal"] == metal);
        CHECK(range["results"]["seconds"] == seconds);
    }
}

TEST_CASE("moon buildings get no speed-up at low levels") {
    CHECK(results("cost", R"({"item": 41, "level": 1})")["seconds"] == 86'400);
}

TEST_CASE("the research network joins the best laboratories that qualify") {
    const auto seconds = [](int network) {
        return results("cost", {{"item", 114},
                                {"level", 1},
                                {"buildings", {{"31", 7}}},
                                {"research", {{"123", network}}},
                                {"other_labs", {6, 10, 12}}})["seconds"];
    };
    CHECK(seconds(0) == 14'400 / 8);
    CHECK(seconds(1) == 14'400 / 20);
    CHECK(seconds(3) == 14'400 / 30); // Hyperspace Technology needs level 7
    CHECK(refusal("cost", R"({"item": 114, "other_labs": [6.5]})") == "other_labs");
}

TEST_CASE("lifeforms cut prices and times, up to their caps") {
    CHECK(results("cost", R"({"item": 1, "level": 2, "buildings": {"12111": 20}})")["metal"] == 81);
    CHECK(results("cost", R"({"item": 12106, "level": 1, "buildings": {"12108": 70}})")["metal"] == 5000);
    CHECK(results("cost", R"({"item": 11201, "level": 1, "buildings": {"11103": 120}})")["metal"] == 3750);
    CHECK(results("cost", R"({"item": 11201, "level": 1, "buildings": {"11103": 120}})")["seconds"] == 12);
    const Json plasma = results("cost", R"({"item": 122, "level": 1, "lifeform_cost_percent": {"122": 10},
                                            "lifeform_time_percent": {"122": 20}, "lifeform_research_time_percent": 30})");
    CHECK(plasma["metal"] == 1800);
    CHECK(plasma["seconds"] == 10'800);
}

TEST_CASE("the classic rules ignore what they lack") {
    CHECK(
        results("cost",
                R"({"ruleset": "classic", "item": 113, "level": 1, "class": "discoverer", "research_speed": 5,
                              "lifeform_research_time_percent": 50})")["seconds"] == 2880);
    CHECK(results("cost",
                  R"({"ruleset": "classic", "item": 1, "level": 2, "buildings": {"12111": 20}})")["metal"] ==
          90);
    for (const int item : {36, 217, 218, 219, 11101}) {
        CHECK(refusal("cost", Json{{"ruleset", "classic"}, {"item", item}, {"level", 1}}.dump()) == "item");
    }
}

TEST_CASE("the wait is for what is missing, not for the whole price") {
    // A player's report: 507,223 short at 111,405 an hour is about 4h 33m.
    const Json wait = results("cost", R"({"item": 214, "stock_metal": 4492777, "stock_crystal": 4000000,
                                          "stock_deuterium": 1000000, "hourly_metal": 111405})");
    CHECK(wait["wait_seconds"] == 16'391);
    CHECK(!results("cost", R"({"item": 214, "hourly_metal": 111405})").contains("wait_seconds"));
}

TEST_CASE("the stock says how far it goes") {
    CHECK(results("cost",
                  R"({"item": 203, "stock_metal": 70000, "stock_crystal": 59999})")["affordable_count"] == 9);
    // The first three levels cost 60 + 90 + 135 metal.
    CHECK(results("cost", R"({"item": 1, "stock_metal": 285, "stock_crystal": 999})")["affordable_level"] ==
          3);
    CHECK(results("cost", R"({"item": 1, "stock_metal": 284, "stock_crystal": 999})")["affordable_level"] ==
          2);
}

TEST_CASE("a missing requirement is a warning") {
    CHECK(answer("cost", R"({"item": 21, "level": 1})")["warnings"].dump().find("Robotics Factory 2") !=
          std::string::npos);
    CHECK(!answer("cost", R"({"item": 21, "level": 1, "buildings": {"14": 2}})").contains("warnings"));
}

TEST_CASE("a cost that no answer holds names its input") {
    CHECK(results("cost", R"({"item": 111, "level": 44, "research_speed": 8})")["metal"] == Amount{1000}
                                                                                                << 43);
    CHECK(refusal("cost", R"({"item": 111, "level": 45, "research_speed": 8})") == "level");
    CHECK(refusal("cost", R"({"item": 199, "level": 30})") == "level");
    CHECK(refusal("cost", R"({"item": 214, "count": 9000000000000000})") == "count");
    CHECK(refusal("cost", R"({"item": 1, "level": 3, "from_level": 4})") == "from_level");
    CHECK(refusal("demolition", R"({"item": 43, "level": 200})") == "level");
}

TEST_CASE("every item has a price at both ends of the range, or a refusal that says why") {
    for (const Item& item : all_items().items()) {
        CAPTURE(item.id);
        CHECK(results("cost", {{"item", item.id}, {"level", 1}})["seconds"] >= 1);
        const Json highest = answer("cost", Json{{"item", item.id}, {"level", max_level}}.dump());
        CHECK((highest.contains("results") || highest["error"]["input"] == "level"));
    }
}

TEST_CASE("demolition takes the price and time of the level below") {
    for (const auto& value : test::sourced_values("demolition")) {
        const Json removal = results("demolition", {{"item", value.whole("id")},
                                                    {"level", value.whole("from_level")},
                                                    {"buildings", {{"14", value.whole("robotics")}}},
                                                    {"economy_speed", value.whole("speed")}});
        CHECK(value.matches(removal[value.output].get<double>()));
    }
    CHECK(results("demolition", R"({"item": 1, "level": 1})")["metal"] == 40);
    CHECK(results("demolition", R"({"item": 11103, "level": 1})")["metal"] == 20'000);
    const Json three = results("demolition", R"({"item": 14, "level": 3, "to_level": 0})");
    CHECK(three["metal"] == 800 + 400 + 200);
    CHECK(three["points_lost"] == 5.04);
    CHECK(three["fields_freed"] == 3);
}

TEST_CASE("Ion Technology cheapens demolition under the current rules") {
    CHECK(results("demolition", R"({"item": 14, "level": 3, "research": {"121": 5}})")["metal"] == 640);
    CHECK(results("demolition", R"({"item": 14, "level": 3, "research": {"121": 30}})")["metal"] == 0);
    CHECK(results("demolition",
                  R"({"item": 14, "level": 3, "research": {"121": 5}, "ruleset": "classic"})")["metal"] ==
          800);
}

TEST_CASE("only buildings can be demolished, and not all of them") {
    for (const int item : {33, 41, 113, 202}) {
        CHECK(refusal("demolition", Json{{"item", item}, {"level", 2}}.dump()) == "item");
    }
    CHECK(refusal("demolition", R"({"item": 1, "level": 2, "to_level": 2})") == "to_level");
}

TEST_CASE("a factory that is demolished still works, even if the planet is said to have none") {
    // 3,600 × 12,000,000 / (2,500 × 11 × 2^5 × 8) is 1h 42m 16s.
    CHECK(results("demolition",
                  R"({"item": 15, "level": 5, "buildings": {"14": 10}, "economy_speed": 8})")["seconds"] ==
          6136);
    // Level 4 then takes as long again: half the price, with half the nanites.
    CHECK(
        results(
            "demolition",
            R"({"item": 15, "level": 5, "to_level": 3, "buildings": {"14": 10, "15": 9}, "economy_speed": 8})")
            ["seconds"] == 2 * 6136);
}

TEST_CASE("a price says what else the purchase needs") {
    // A level of the silo holds 5 Interplanetary Missiles, or 10 of the others.
    CHECK(says("cost", R"({"item": 503, "count": 26, "buildings": {"44": 5}})", "Missile Silo 6"));
    CHECK(!says("cost", R"({"item": 502, "count": 50, "buildings": {"44": 5}})", "Missile Silo"));
    CHECK(says("cost", R"({"item": 1, "buildings": {"41": 1}})", "cannot stand on a moon"));
    CHECK(!says("cost", R"({"item": 14, "buildings": {"41": 1}})", "cannot stand on a moon"));
    CHECK(says("cost", R"({"item": 11201})", "population"));
}

} // namespace
} // namespace vzorce::ogame::costs_test
