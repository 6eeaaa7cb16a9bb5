#include "core/account/projection.h"
#include "games/ogame/calculators/economy_support.h"
#include "games/ogame/data/items.h"
#include "games/ogame/planners/build_order.h"

namespace vzorce::ogame::goal_test {
namespace {

using test::economy::answer;
using test::economy::results;
using test::economy::says;

bool allows(const std::vector<Purchase>& path, ItemId goal, Counts levels) {
    for (const Purchase& step : path) {
        if (!unmet_requirements(step.item, levels).empty() || step.from != levels[step.item]) {
            return false;
        }
        levels.set(step.item, step.to);
    }
    return levels[goal] > 0;
}

TEST_CASE("the path to every item is allowed, and no step of it can go") {
    for (const Item& item : all_items().items()) {
        CAPTURE(item.id);
        const std::vector<Purchase> path = build_order_for(item.id, 1, {});
        CHECK(allows(path, item.id, {}));
        for (std::size_t skipped = 0; skipped < path.size(); ++skipped) {
            if (skipped + 1 == path.size() || path[skipped + 1].item != path[skipped].item) {
                std::vector<Purchase> shorter = path;
                shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(skipped));
                CHECK(!allows(shorter, item.id, {}));
            }
        }
    }
}

TEST_CASE("a Deathstar from nothing") {
    // Robotics 2, Shipyard 12, Lab 12; Shielding 5, Energy 5, Hyperspace 6, its drive 7, Graviton 1.
    const Json goal = results("goal", R"({"item": "Deathstar", "satellites": 10000})");
    CHECK(goal["purchases"] == 26 + 24 + 1);
    CHECK(goal["fields"] == 26);
    CHECK(goal["energy"] == 300'000);
    CHECK(goal["metal"] == 400 * 3 + (400 + 200) * 4095 + 200 * 31 + 10'000 * 127 + 5'000'000);
}

TEST_CASE("a goal waits for resources and for the step before") {
    // Robotics 1 and 2 take 748 s each, and the Shipyard 288 s. The metal is there after 0, 1 and 1.5 hours.
    const Json goal =
        results("goal", R"({"ruleset": "classic", "item": 21, "stock_metal": 400, "stock_crystal": 9999,
                                          "stock_deuterium": 9999, "hourly_metal": 800})");
    CHECK(goal["seconds"] == 748 + 748 + 288);
    CHECK(goal["wait_seconds"] == 5400);
    CHECK(goal["done_seconds"] == 5400 + 288);
    CHECK(results("goal", R"({"item": 21, "level": 2, "buildings": {"21": 3}})")["purchases"] == 0);
}

TEST_CASE("a goal warns when the fields run out") {
    CHECK(answer("goal", R"({"item": 42, "level": 4})")["warnings"][0] ==
          "There is 1 field too few for this.");
    CHECK(!answer("goal", R"({"item": 42, "level": 3})").contains("warnings"));
    CHECK(answer("goal", R"({"item": 1, "level": 30, "planet_diameter": 5000})")["warnings"][0] ==
          "There are 5 fields too few for this.");
}

TEST_CASE("the way to a Deathstar buys the energy for Graviton Technology first") {
    // A satellite gives 30 energy, and costs 2,000 crystal and 500 deuterium.
    const char* lacking = R"({"item": 214, "satellites": 1000, "use_solar_plant": false})";
    const Json owned = results("goal", R"({"item": 214, "satellites": 10000})");
    const Json bought = answer("goal", lacking);
    CHECK(bought["results"]["crystal"] == owned["crystal"].get<Amount>() + Amount{9000} * 2000);
    CHECK(bought["results"]["deuterium"] == owned["deuterium"].get<Amount>() + Amount{9000} * 500);
    // At Shipyard 12 one takes 3,600 × 2,000 / (2,500 × 13) seconds.
    CHECK(bought["results"]["seconds"] == owned["seconds"].get<Amount>() + Amount{9000} * 221);
    const Json& rows = bought["tables"][0]["rows"];
    CHECK(rows[rows.size() - 3][0] == "9,000\u00a0×\u00a0Solar Satellite");
    CHECK(rows[rows.size() - 2][0] == "Graviton Technology 1");
    CHECK(says("goal", lacking, "cheapest way to produce the energy"));

    // At 30,000 crystal an hour, the satellites add 600 hours of waiting.
    const auto wait = [](int satellites) {
        return results("goal", {{"item", 214},
                                {"satellites", satellites},
                                {"use_solar_plant", false},
                                {"hourly_metal", 1'000'000},
                                {"hourly_crystal", 30'000},
                                {"hourly_deuterium", 1'000'000}})["wait_seconds"]
            .get<Amount>();
    };
    CHECK(wait(1000) - wait(10'000) == Amount{600} * 3600);
}

TEST_CASE("each level of a Terraformer follows its energy") {
    // The levels need 1,000 and 2,000. Solar Plant 13 gives 897, 14 gives 1,063, 17 gives 1,718 and 18 gives
    // 2,001.
    const Json goal = answer("goal", R"({"item": 33, "level": 2, "use_satellites": false,
        "buildings": {"4": 13, "15": 1}, "research": {"113": 12}})");
    Json steps = Json::array();
    for (const Json& row : goal["tables"][0]["rows"]) {
        steps.push_back(row[0]);
    }
    CHECK(steps == Json{"Solar Plant 14", "Terraformer 1", "Solar Plant 15", "Solar Plant 16",
                        "Solar Plant 17", "Solar Plant 18", "Terraformer 2"});
}

TEST_CASE("a goal says what it leaves out") {
    const char* no_source = R"({"item": 199, "use_solar_plant": false, "use_satellites": false,
        "hourly_metal": 9999, "hourly_crystal": 9999, "hourly_deuterium": 9999})";
    CHECK(says("goal", no_source, "its price and time are missing"));
    CHECK(!results("goal", no_source).contains("done_seconds"));
    // Metal Mine 10 draws 259.
    CHECK(says("goal", R"({"item": 1, "level": 10})", "259 energy short"));
    CHECK(!says("goal", R"({"item": 1, "level": 10, "buildings": {"4": 10}})", "energy short"));
    CHECK(says("goal", R"({"item": 214, "buildings": {"41": 1}})", "Research Lab cannot stand on a moon"));
}

TEST_CASE("a goal keeps to one dome, and builds a silo that holds its missiles") {
    const char* five = R"({"item": 408, "count": 5, "buildings": {"21": 6}, "research": {"110": 6}})";
    CHECK(results("goal", five)["metal"] == 50'000);
    CHECK(says("goal", five, "only one of each shield dome"));
    CHECK(!says("goal", R"({"item": 408})", "only one of each shield dome"));
    // 26 missiles need Missile Silo 6, which costs 20,000 × 2^5 metal.
    CHECK(results("goal",
                  R"({"item": 503, "count": 26, "buildings": {"21": 1, "44": 5}, "research": {"117": 1}})")
              ["metal"] == 640'000 + 26 * 12'500);
}

} // namespace
} // namespace vzorce::ogame::goal_test
