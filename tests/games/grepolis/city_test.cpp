#include "games/grepolis/game.h"
#include "games/grepolis/rules/culture.h"
#include "games/grepolis/rules/defence_mix.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <cmath>
#include <random>

namespace vzorce::grepolis::city_test {
namespace {

Json results(const std::string& calculator, std::string_view inputs) {
    return test::results_of(game(), "grepolis." + calculator, inputs);
}

std::string refusal(const std::string& calculator, std::string_view inputs) {
    return test::refusal_of(game(), "grepolis." + calculator, inputs);
}

/// Asks a published question in its source's terms.
Json answer_published(std::string_view question, Json given) {
    if (question == "city_points") {
        return results("city", write_json({{"buildings", given}}));
    }
    if (question == "population") {
        given["buildings"] = given["levels"];
        given.erase("levels");
        Json city = results("city", write_json(given));
        return {{"capacity", city["population_capacity"]},
                {"used_by_buildings", city["building_population"]}};
    }
    if (question == "warehouse") {
        return {{"capacity",
                 results("city",
                         write_json({{"buildings", {{"storage", given["level"]}}}}))["warehouse_capacity"]}};
    }
    if (question == "building_time") {
        given["buildings"]["main"] = given["senate"];
        given.erase("senate");
        return results("building", write_json(given));
    }
    if (question == "culture") {
        return {{"points", results("culture", write_json(given))["points_needed"]}};
    }
    return results("travel", write_json({{"attackers", {{"bireme", 1}}},
                                         {"from_x", 0},
                                         {"from_y", 0},
                                         {"to_x", given["x"]},
                                         {"to_y", given["y"]}}));
}

TEST_CASE("real cities' points, population, storage, building times, culture and oceans") {
    const std::vector<Json> cases = test::read_scenarios("cases/grepolis_cities.jsonl");
    CHECK(cases.size() == 12);
    for (const Json& published : cases) {
        const Json found = answer_published(text_of(published["question"]), published["inputs"]);
        for (const auto& entry : published["expect"].items()) {
            CHECK_MESSAGE(member(found, entry.key()) == entry.value(), write_json(published));
        }
    }
}

TEST_CASE("a range of levels adds up its levels") {
    // A wall costs 400 wood, 350 stone × level and 200 silver × level^1.1. It has 30 × 1.12^level points.
    const Json wall = results("building", R"({"building": "City Wall", "from_level": 1, "level": 4})");
    CHECK(wall["wood"] == 1200);
    CHECK(wall["stone"] == 350 * (2 + 3 + 4));
    CHECK(wall["silver"] == 429 + 670 + 919);
    CHECK(wall["points"] == 47 - 34);
    CHECK(wall["population"] == 10 - 2);
    CHECK(refusal("building", R"({"building": "wall", "from_level": 4, "level": 4})") == "from_level");
    CHECK(refusal("building", R"({"building": "wall", "level": 4, "buildings": {"main": 26}})") ==
          "buildings.main");
}

TEST_CASE("the Senate speeds up its own next level") {
    const auto seconds = [](double level) {
        return std::lround(300 * std::pow(level, 1.8) * (1 - std::pow(level - 1, 1.25) / 100) * 0.85 / 2);
    };
    CHECK(results("building", R"({"building": "main", "from_level": 15, "level": 17, "world_speed": 2,
                                  "time_discount_percent": 15})")["seconds"] == seconds(16) + seconds(17));
}

TEST_CASE("a power that is whole is not rounded up again") {
    CHECK(building_population(id::senate, 4) == 8);
    CHECK(building_population(id::senate, 9) == 27);
    CHECK(building_population(id::senate, 16) == 64);
    CHECK(building_population(id::senate, 25) == 125);
}

TEST_CASE("a town's free population is what its buildings and units leave") {
    // Farm 1 feeds 114, and the largest town 4,664.
    CHECK(results("city",
                  R"({"buildings": {"farm": 1, "main": 4}, "units": {"horseman": 10}})")["free_population"] ==
          114 - 8 - 30);
    CHECK(results("city", R"({"buildings": {"farm": 45, "thermal": 1}, "plow": true, "aphrodite": true,
                              "land_expansions": 6})")["population_capacity"] == 4664);
    CHECK(results("city", R"({"buildings": {"storage": 1}, "ceramics": true, "battle_point_villages": true})")
              ["warehouse_capacity"] == 300 + 2500 + 700);
    CHECK(refusal("city", R"({"buildings": {"tower": 2}})") == "buildings.tower");
    const Json both =
        test::ask(game(), "grepolis.city", R"({"buildings": {"farm": 20, "tower": 1, "oracle": 1}})");
    CHECK(write_json(both["warnings"]).find("Tower or Oracle") != std::string::npos);
}

TEST_CASE("the Barracks and the Harbour recruit side by side, each with its own bonuses") {
    const Json army = results("recruit", R"({"army": {"slinger": 100, "bireme": 10}, "world_speed": 2,
        "buildings": {"barracks": 11, "docks": 1}, "trainer": true, "conscription": true, "call_of_the_ocean": true})");
    // A slinger takes 1200 / 2 × (1 − 10^1.1 / 100) × 0.9 = 472.02 s, and a bireme 9900 / 2 × 0.5.
    CHECK(army["barracks_seconds"] == 47'200);
    CHECK(army["harbour_seconds"] == 24'750);
    CHECK(army["seconds"] == 47'200);
    CHECK(army["wood"] == 4950 + 8000);
    CHECK(army["population"] == 180);
}

TEST_CASE("a hero makes their own units cheaper, quicker or both") {
    const std::string army = R"({"army": {"light_ship": 1, "hydra": 1}, "hero_level": 20, "hero": )";
    Json with_aristotle = results("recruit", army + R"("aristotle"})");
    CHECK(with_aristotle["wood"] == 520 + 6750);
    CHECK(with_aristotle["seconds"] == 5760 + 42'000);
    Json with_argus = results("recruit", army + R"("argus"})");
    CHECK(with_argus["wood"] == 520 + 2700);
    CHECK(with_argus["seconds"] == 14'400 + 42'000);
    CHECK(results("recruit", army + R"("anysia"})")["favour"] == 210);
}

TEST_CASE("a full army keeps its proportions, and leaves room for its transports") {
    const auto full = [](const std::string& inputs) {
        return results("recruit", R"({"fill": true, )" + inputs + '}')["army"];
    };
    CHECK(full(R"("army": {"slinger": 2, "horseman": 1}, "army_population": 1000)") ==
          Json{{"slinger", 400}, {"horseman", 200}});
    // 16 slingers and their fast ship take 21.
    CHECK(full(R"("army": {"slinger": 1}, "army_population": 2100, "transports": "fast", "bunks": true)") ==
          Json{{"slinger", 1600}, {"fast_transport_ship", 100}});
    CHECK(full(R"("army": {"light_ship": 1, "colony_ship": 1}, "army_population": 1000)") ==
          Json{{"light_ship", 83}, {"colony_ship", 1}});
    CHECK(refusal("recruit", R"({"army": {"slinger": 1}, "fill": true})") == "army_population");
    CHECK(refusal("recruit", R"({"army": {"hydra": 1}, "fill": true, "army_population": 49})") ==
          "army_population");
}

TEST_CASE("a culture level starts exactly at its points") {
    CHECK(culture_level(0) == 2);
    for (Amount level = 3; level < 200; ++level) {
        CHECK(culture_level(culture_points_for(level)) == level);
        CHECK(culture_level(culture_points_for(level) - 1) == level - 1);
    }
}

TEST_CASE("celebrations earn the missing points as soon as they can, and no more") {
    // Level 10 needs 108. In 12 hours at speed 2, a city holds three processions and each of five a festival.
    const Json plan =
        results("culture",
                R"({"culture_points": 94, "level": 10, "processions": 1, "festivals": 5, "world_speed": 2})");
    CHECK(plan["points_missing"] == 14);
    CHECK(plan["seconds"] == 24 * 3600);
    CHECK(plan["battle_points"] == 6 * 300);
    CHECK(plan["stone"] == 8 * 18'000);
    CHECK(results("culture",
                  R"({"culture_points": 0, "olympic_games": 3, "strong_wine": true})")["seconds"] == 73'440);
    CHECK(results("culture", R"({"culture_points": 200, "level": 10})")["points_missing"] == 0);
}

double score_of(const Counts& mix, const DefenceGoal& goal) {
    double score = HUGE_VAL;
    for (const Weapon weapon : land_weapons) {
        if (goal.weights[weapon] > 0) {
            const Amount defence = defence_of(mix, weapon) + defence_of(goal.present, weapon);
            score = std::min(score, static_cast<double>(defence) / goal.weights[weapon]);
        }
    }
    return score;
}

double best_by_brute_force(const DefenceGoal& goal) {
    double best = 0;
    for (Amount chariots = 0; 4 * chariots <= (goal.chariots ? goal.population : 0); ++chariots) {
        const Amount on_foot = goal.population - 4 * chariots;
        for (Amount hoplites = 0; hoplites <= (goal.hoplites ? on_foot : 0); ++hoplites) {
            for (Amount archers = 0; archers <= (goal.archers ? on_foot - hoplites : 0); ++archers) {
                const Counts mix{{id::swordsman, on_foot - hoplites - archers},
                                 {id::archer, archers},
                                 {id::hoplite, hoplites},
                                 {id::chariot, chariots}};
                best = std::max(best, score_of(mix, goal));
            }
        }
    }
    return best;
}

TEST_CASE("the best defence mix agrees with brute force") {
    std::mt19937 random(1); // NOLINT(*-msc*, *-seed): seeded so as never to fail by chance
    const auto below = [&](unsigned limit) { return static_cast<Amount>(random() % limit); };
    for (int round = 0; round < 60; ++round) {
        DefenceGoal goal{.population = below(45),
                         .present = {{id::horseman, below(8)}, {id::archer, below(8)}},
                         .archers = below(5) > 0,
                         .hoplites = below(5) > 0,
                         .chariots = below(5) > 0};
        if (round % 2 == 0) {
            goal.weights = {static_cast<double>(1 + below(3)), static_cast<double>(below(3)),
                            static_cast<double>(below(3))};
        }
        const Counts mix = best_defence_mix(goal);
        CAPTURE(round);
        CHECK(total(mix, &UnitType::population) == goal.population);
        CHECK(score_of(mix, goal) == doctest::Approx(best_by_brute_force(goal)));
    }
}

TEST_CASE("a defence mix takes the best unit against one weapon, and pays for its transports") {
    Json mix = results("defence", R"({"free_population": 330, "blunt_weight": 0, "distance_weight": 0,
                                      "transports": "slow"})");
    CHECK(mix["army"] == Json{{"archer", 260}, {"transport_boat", 10}});
    CHECK(mix["weakest_defence"] == 260 * 25);
    CHECK(refusal("defence",
                  R"({"free_population": 9, "blunt_weight": 0, "sharp_weight": 0, "distance_weight": 0})") ==
          "blunt_weight");
}

} // namespace
} // namespace vzorce::grepolis::city_test
