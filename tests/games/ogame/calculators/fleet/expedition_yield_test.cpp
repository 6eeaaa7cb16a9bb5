#include "core/base/random.h"
#include "games/ogame/calculators/economy_support.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame::expedition_yield_test {
namespace {

using test::economy::refusal;
using test::economy::results;

/// A Discoverer at speed 4 and the top cap, whose finds are 25,000 × 1.5 × 4 × 2 times the draw.
Json discoverer(int large_cargoes) {
    Json inputs = Json::parse(R"({"class": "discoverer", "economy_speed": 4, "top_score": 100000000,
        "research": {"124": 9}, "expeditions_per_day": 5, "ships": {"219": 1}})");
    inputs["ships"]["203"] = large_cargoes;
    return inputs;
}

TEST_CASE("expedition yield: the means agree with a seeded simulation") {
    constexpr int flights = 1'000'000;
    constexpr double unit = 300'000;
    constexpr double hold = 500 * 25'000 + 10'000; // It cuts a third of the metal finds short
    Random random(2022);
    const auto draw = [&] {
        const std::uint32_t size = random.below(100);
        if (size == 99) {
            return 100 + 2 * random.below(51);
        }
        return size >= 89 ? 50 + 2 * random.below(26) : 10 + 2 * random.below(21);
    };
    constexpr std::array<std::size_t, 6> resource_by_die{0, 0, 0, 1, 1, 2};
    std::array<double, 3> resources{};
    double structure = 0;
    double fleets_lost = 0;
    for (int flight = 0; flight < flights; ++flight) {
        const std::uint32_t outcome = random.below(10'000);
        if (outcome < 3405) {
            const std::size_t found = resource_by_die[random.below(6)];
            resources[found] += std::min(hold, unit * draw() / static_cast<double>(found + 1));
        } else if (outcome < 3405 + 1647) {
            structure += std::min(hold, unit * draw() / 2);
        } else if (outcome < 3405 + 1647 + 506) {
            fleets_lost += 0.1;
        } else if (outcome >= 10'000 - 15) {
            fleets_lost += 1;
        }
    }
    Json inputs = discoverer(500);
    inputs["fight_loss_percent"] = 10;
    const Json found = results("expedition", inputs);
    const auto near = [](double sum, double margin) {
        return doctest::Approx(sum / flights).epsilon(margin);
    };
    CHECK(found["mean_metal"].get<double>() == near(resources[0], 0.01));
    CHECK(found["mean_crystal"].get<double>() == near(resources[1], 0.01));
    CHECK(found["mean_deuterium"].get<double>() == near(resources[2], 0.015));
    CHECK(found["mean_structure"].get<double>() == near(structure, 0.01));
    const double fleet = 500 * (6000 + 6000 * 1.5) + (8000 + 15'000 * 1.5 + 8000 * 3);
    CHECK(found["mean_losses"].get<double>() == near(fleets_lost * fleet, 0.02));
    const double net = resources[0] + 1.5 * resources[1] + 3 * resources[2] + structure -
                       fleets_lost * fleet - 3.0 * flights * found["fuel"].get<double>();
    CHECK(found["flight_worth"].get<double>() == near(net, 0.01));
}

TEST_CASE("expedition yield: with room for every find, the mean draw is 35.7") {
    CHECK(results("expedition", discoverer(2400))["mean_metal"].get<double>() ==
          doctest::Approx(0.3405 / 2 * 35.7 * 300'000));
}

TEST_CASE("expedition yield: a day counts every slot, and the fuel is the flight calculator's") {
    Json inputs = discoverer(500);
    inputs["expedition_item_slots"] = 3;
    const Json found = results("expedition", inputs);
    CHECK(found["slots"] == 3 + 2 + 3);
    CHECK(found["daily_worth"].get<double>() == doctest::Approx(8 * 5 * found["flight_worth"].get<double>()));
    const Json flight = results("flight", {{"ships", inputs["ships"]},
                                           {"from", "1:1:5"},
                                           {"to", "1:1:16"},
                                           {"mission", "expedition"},
                                           {"hold_hours", 1}});
    CHECK(found["fuel"] == flight["fuel"].get<int>() + flight["holding_fuel"].get<int>());
}

TEST_CASE("expedition yield: the fleet to send is the smallest that brings 99 %") {
    const auto found_with = [](int cargoes) {
        const Json mean = results("expedition", discoverer(cargoes));
        return mean["mean_metal"].get<double>() + 1.5 * mean["mean_crystal"].get<double>() +
               3 * mean["mean_deuterium"].get<double>() + mean["mean_structure"].get<double>();
    };
    const int enough = results("expedition", discoverer(1))["enough_cargoes"];
    CHECK(found_with(enough) >= 0.99 * found_with(2400));
    CHECK(found_with(enough - 1) < 0.99 * found_with(2400));
    CHECK(enough <= 2400 / 2);
}

TEST_CASE("expedition yield: the odds are the player's to change") {
    Json inputs = discoverer(500);
    inputs["ship_find_percent"] = 0;
    CHECK(results("expedition", inputs)["mean_structure"] == 0);
    inputs["ship_find_percent"] = 60;
    CHECK(refusal("expedition", inputs.dump()) == "resource_find_percent");
}

TEST_CASE("expedition yield: a slot and the Kaelesh's research compete in the plan") {
    Json inputs = discoverer(0);
    inputs["research"]["124"] = 8;
    const Json alone = results("expedition", inputs);
    inputs["ships"]["203"] = alone["enough_cargoes"];
    const Json flight = results("expedition", inputs);
    inputs.update(Json::parse(
        R"({"planets": [{"buildings": {"1": 30, "2": 27, "3": 25, "4": 40}}], "use_colonies": false, "length": 1})"));

    const Json slot = results("next", inputs);
    CHECK(text_of(slot["first"]).starts_with("Astrophysics 9"));
    const double cost = slot["metal"].get<double>() + 1.5 * slot["crystal"].get<double>() +
                        3 * slot["deuterium"].get<double>();
    CHECK(slot["payback_seconds"].get<double>() ==
          doctest::Approx(86'400 * cost / (5 * flight["flight_worth"].get<double>())));

    inputs["left_out"] = Json::parse(R"([{"item": 124}])");
    inputs["planets"][0]["lifeform_slots"] = 5;
    CHECK(results("next", inputs)["first"] == "Enhanced Sensor Technology 1");
    inputs["expeditions_per_day"] = 0;
    CHECK(results("next", inputs)["first"] != "Enhanced Sensor Technology 1");
}

} // namespace
} // namespace vzorce::ogame::expedition_yield_test
