#include "core/account/projection.h"
#include "core/calculator/scenario.h"
#include "games/ogame/battle/defence/raider.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/game.h"
#include "games/ogame/rules/fleet/missiles.h"
#include "support/ask.h"
#include "support/generator.h"

#include <doctest/doctest.h>

#include <cmath>

namespace vzorce::ogame::defence_plan_test {
namespace {

using namespace test;

Json plan(const Json& inputs) {
    return results_of(game(), "ogame.defence_plan", inputs.dump());
}

double best_raid(Json inputs, const Json& defence) {
    inputs["defenders"] = Json::array({{{"defence", defence}}});
    inputs["seed"] = 77;
    inputs["runs"] = 500;
    return results_of(game(), "ogame.fleet_search", inputs.dump())["profit"].get<double>();
}

TEST_CASE("a defence plan stops another search's best raid, and two thirds of it do not") {
    const Json inputs = Json::parse(R"({"ships": {"203": 4, "206": 8}, "metal": 120000, "crystal": 40000})");
    const Json found = plan(inputs);
    CHECK(found["profit_now"] == 80'000);
    CHECK(found["pays_after_seconds"] == 0);
    CHECK(found["attacker_profit"] <= 0);
    CHECK(best_raid(inputs, found["add"]) <= 0);

    Json less = found["add"];
    for (Json& count : less) {
        count = count.get<Amount>() * 2 / 3;
    }
    CHECK(best_raid(inputs, less) > 0);
}

TEST_CASE("a raid pays once half of the growing stock exceeds its fuel, unless the storage is full by then") {
    Json inputs = Json::parse(R"({"ships": {"203": 1}, "from": "1:1:1", "to": "5:1:1"})");
    const double fuel = results_of(game(), "ogame.flight", inputs.dump())["fuel"].get<double>();
    inputs["growth_metal"] = 60;
    const Json found = plan(inputs);
    CHECK(std::abs(found["pays_after_seconds"].get<double>() - 2 * fuel * 60) <= 420);
    CHECK(found["cost"] == 0);

    inputs["storage_metal"] = 100;
    CHECK_FALSE(plan(inputs).contains("pays_after_seconds"));
}

TEST_CASE("a raider fires missiles if they pay, and the plan answers with interceptors") {
    // The cargo ships cannot harm a dome, and one missile destroys it.
    const Json found = plan(Json::parse(R"({"ships": {"203": 8}, "missiles": 1, "metal": 400000,
        "defenders": [{"defence": {"408": 1}}], "only_researched": true})"));
    CHECK(found["profit_now"] == 200'000 - 25'000);
    CHECK(found["cost"] <= 10'000);
    CHECK(found["attacker_profit"] <= 0);
}

TEST_CASE("too many units at home are refused at their own field") {
    const auto refused = [](const std::string& home) {
        return test::refusal_of(game(), "ogame.defence_plan", R"({"ships": {"202": 1}, )" + home + '}');
    };
    CHECK(refused(R"("satellites": 1e12)") == "satellites");
    CHECK(refused(R"("home_defence": {"401": 1e12})") == "home_defence.401");
}

TEST_CASE("a fleet save leaves the raider what does not fit into the holds") {
    const Json found = plan(Json::parse(R"({"ships": {"206": 2, "203": 1}, "metal": 30000,
        "defenders": [{"ships": {"202": 4}}], "only_researched": true})"));
    CHECK(found["profit_after_saving"] == (30'000 - 4 * 5000) / 2);
}

TEST_CASE("the defence plan's page is about the selected planet, and a raider like the player") {
    const Json inputs = test::example_of(game(), *Registry{{&game()}}.find("ogame.defence_plan"))["inputs"];
    CHECK(inputs["metal"] == 850'000);
    CHECK(inputs["growth_metal"] > 0);
    CHECK(inputs["home_defence"]["401"] == 500);
    CHECK(inputs["satellites"] == 270);
    CHECK(inputs["defenders"][0]["research"]["109"] == 11);
    CHECK(inputs["research"]["109"] == 11);
    CHECK_FALSE(inputs.contains("ships"));
}

TEST_CASE("a raider that is sized from points has only ships that their research allows") {
    CHECK(battle::typical_raider(840'000, {}, Ruleset::Current) ==
          Counts{{id::large_cargo, 20}, {id::light_fighter, 150}});
    CHECK(refusal_of(game(), "ogame.defence_plan", "{}") == "ships");
}

TEST_CASE("a silo holds ten interceptors a level, and a missile takes the room of two") {
    CHECK(room_for_interceptors(4, {{id::anti_ballistic_missile, 5}, {id::interplanetary_missile, 10}}) ==
          15);
    CHECK(room_for_interceptors(1, {}) == 0);
}

TEST_CASE("a defence plan's price does not hang on the last round's mix") {
    Json inputs =
        Json::parse(R"({"raider_points": 150000, "metal": 850000, "crystal": 500000, "deuterium": 200000,
        "from": "3:190:7", "to": "3:222:8", "home_ships": {"206": 40, "203": 50}, "research": {"109": 11, "110": 10,
        "111": 11, "113": 12, "114": 8, "115": 10, "117": 8, "118": 6, "120": 12, "121": 6, "122": 8}})");
    inputs["defenders"] = Json::array({{{"research", inputs["research"]}}});
    const auto price_with = [&inputs](int seed) {
        inputs["seed"] = seed;
        return plan(inputs)["cost"].get<double>();
    };
    CHECK(price_with(0) == doctest::Approx(price_with(1)).epsilon(0.05));
}

} // namespace
} // namespace vzorce::ogame::defence_plan_test
