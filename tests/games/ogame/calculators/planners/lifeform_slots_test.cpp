#include "games/ogame/calculators/economy_support.h"
#include "games/ogame/planners/lifeform_plan.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/population.h"

#include <limits>
#include <set>

namespace vzorce::ogame::lifeform_slots_test {
namespace {

using test::economy::results;
using test::economy::says;

TEST_CASE("lifeform slots: population and food are those of four game pages") {
    const auto check = [](int speed, const char* buildings, const std::array<int, 4>& shown) {
        const Json found = results(
            "lifeform_slots", {{"economy_speed", speed}, {"lifeform_buildings", Json::parse(buildings)}});
        CHECK(found["living_space"] == shown[0]);
        CHECK(found["food_needed"] == shown[1]);
        CHECK(found["food_made"] == shown[2]);
        CHECK(found["people"] == shown[3]);
    };
    check(4, R"({"11101": 2, "11102": 1})", {922, 142, 91, 590});
    check(4, R"({"11101": 33, "11102": 30})", {3'851'371, 123'256, 63'178, 1'974'118});
    check(8, R"({"14101": 42, "14102": 27})", {32'239'924, 1'340'480, 92'440, 2'223'277});
    check(8, R"({"11101": 42, "11102": 23, "11107": 4})", {27'081'536, 1'052'885, 39'094, 1'005'547});
}

TEST_CASE("lifeform slots: the cheapest housing and farm agree with trying every pair") {
    const Player player;
    const TradeRate rate;
    for (const Lifeform species : all_lifeforms) {
        const Counts start{{housing_of(species), 10}, {farm_of(species), 12}};
        double cheapest = std::numeric_limits<double>::infinity();
        for (Amount housing = 10; housing < 34; ++housing) {
            for (Amount farm = 12; farm < 36; ++farm) {
                const Counts levels{{housing_of(species), housing}, {farm_of(species), farm}};
                if (population_of(species, levels, player.universe).people >= 200'000) {
                    cheapest =
                        std::min(cheapest,
                                 rate.worth(price_of(Purchase{housing_of(species), 10, housing}, {}, player) +
                                            price_of(Purchase{farm_of(species), 12, farm}, {}, player)));
                }
            }
        }
        CHECK(rate.worth(cheapest_housing(200'000, species, start, player, rate).value().price) == cheapest);
    }
}

TEST_CASE("lifeform slots: a figure that no source gives is asked for") {
    CHECK(says("lifeform_slots", R"({"lifeform": "humans", "lifeform_slots": 6})", "slot 7"));
    // Slot 7 needs 1.2 million people of tier 2.
    CHECK(results("lifeform_slots",
                  R"({"lifeform": "humans", "lifeform_slots": 6, "tier_percent": 5})")["housing"] ==
          results("lifeform_slots", R"({"lifeform": "humans", "people_needed": 24000000})")["housing"]);
}

Json mining_planet() {
    return Json::parse(R"({"buildings": {"1": 35, "2": 30, "3": 30, "4": 45}, "lifeform_slots": 2})");
}

TEST_CASE("lifeform slots: a choice is worth what the empire then produces more") {
    Json empire{{"planets", {mining_planet(), mining_planet()}}};
    Json inputs = empire;
    inputs.update(mining_planet());
    const Json found = results("lifeform_slots", inputs);
    CHECK(found["best"] == "High-Performance Extractors");

    const double before = results("empire", empire)["daily_worth"];
    empire["planets"][0]["lifeform_research"] = {{"11202", 10}};
    const double hourly_gain = (results("empire", empire)["daily_worth"].get<double>() - before) / 24;
    const double cost = TradeRate().worth(list_price({ItemId{11202}, 0, 10}, Ruleset::Current));
    CHECK(found["payback_seconds"].get<double>() == doctest::Approx(3600 * cost / hourly_gain).epsilon(1e-3));
}

TEST_CASE("lifeform slots: the plan begins one research in each open slot that is empty") {
    const Planet planet{.buildings = {{id::metal_mine, 35},
                                      {id::crystal_mine, 30},
                                      {id::deuterium_synthesizer, 30},
                                      {id::solar_plant, 45}},
                        .lifeform_research = {{ItemId{11203}, 1}},
                        .open_slots = 5};
    std::multiset<int> begun;
    for (const Investment& step : plan_investments({{}, {planet}}, {.plasma = false}, 40).investments) {
        if (const Purchase& purchase = step.purchases.front();
            is_lifeform(purchase.item) && purchase.from == 0) {
            begun.insert(slot_of(purchase.item));
        }
    }
    // Slot 3 is taken, and without expeditions nothing in slot 4 earns.
    CHECK(begun == std::multiset{1, 2, 5});
}

} // namespace
} // namespace vzorce::ogame::lifeform_slots_test
