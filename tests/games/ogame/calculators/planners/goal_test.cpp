#include "games/ogame/calculators/economy_support.h"
#include "games/ogame/data/items.h"
#include "games/ogame/planners/build_order.h"

namespace vzorce::ogame::goal_test {
namespace {

using test::economy::answer;
using test::economy::results;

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
    const Json goal = results("goal", R"({"item": "Deathstar"})");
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

} // namespace
} // namespace vzorce::ogame::goal_test
