#include "games/hexstats/game.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::hexstats::defence_test {
namespace {

Json hazard(std::string_view inputs) {
    return test::results_of(game(), "hexstats.hazard", inputs);
}

TEST_CASE("effective health follows the guide") {
    CHECK(test::check_cases(game(), "cases/guides.jsonl", "hexstats.defence") == 2);
}

TEST_CASE("Resistance raises both effective healths, but not the defence against fire") {
    const Json results = test::results_of(game(), "hexstats.defence",
                                          R"({"armor": 80, "magic_resistance": 40, "resistance": 1})");
    CHECK(results["effective_health"] == 40);
    CHECK(results["effective_health_magic"] == 30);
    CHECK(results["fire_defence"] == 8);
    CHECK(test::refusal_of(game(), "hexstats.defence", R"({"resistance": 9})") == "resistance");
}

TEST_CASE("the Armor needed to survive agrees with brute force") {
    for (const int resistance : {0, 2}) {
        const int tenths = resistance == 0 ? 10 : 9 - resistance;
        for (int hit = 1; hit < 24; hit += 3) {
            for (const int hits : {1, 2, 5}) {
                int armor = 0;
                while (hit * hits * 100 * tenths >= 20 * (100 * tenths + 10 * armor)) {
                    ++armor;
                }
                const Json inputs{
                    {"incoming_hit", hit}, {"hits_to_survive", hits}, {"resistance", resistance}};
                CHECK(test::results_of(game(), "hexstats.defence", write_json(inputs))["armor_needed"] ==
                      armor);
            }
        }
    }
}

TEST_CASE("only the defences that the guide names reduce explosions, unless others are switched on") {
    CHECK(hazard(R"({"raw_damage": 30, "armor": 100, "protection": 20, "blast_protection": 120,
                     "resistance": 4})")["damage"] == 10);
    CHECK(hazard(R"({"armor": 100, "protection": 20, "protection_counts": true, "resistance": 4,
                     "resistance_counts": true, "explosion_penetration_percent": 25})")["defence"] == 150);
    CHECK(test::refusal_of(game(), "hexstats.hazard", R"({"armor": 10, "protection": 20})") == "protection");
}

TEST_CASE("fire and falls have their own defences, and unstoppable damage has none") {
    CHECK(
        hazard(R"({"hazard": "fire", "raw_damage": 5, "armor": 5000, "fire_protection": 150})")["defence"] ==
        250);
    CHECK(hazard(R"({"hazard": "fall", "raw_damage": 9, "armor": 500, "fall_protection": 50})")["damage"] ==
          6);
    CHECK(hazard(R"({"hazard": "unstoppable", "raw_damage": 4, "armor": 500, "resistance": 3,
                     "resistance_counts": true})")["hits_to_kill"] == 5);
}

TEST_CASE("Protection counts against both explosions and fire, or against neither") {
    for (const bool counts : {false, true}) {
        Json inputs{{"armor", 100}, {"protection", 20}, {"protection_counts", counts}};
        const int armor = counts ? 100 : 80;
        CHECK(hazard(write_json(inputs))["defence"] == armor);
        CHECK(test::results_of(game(), "hexstats.defence", write_json(inputs))["fire_defence"] == armor / 10);
        inputs["hazard"] = "fire";
        CHECK(hazard(write_json(inputs))["defence"] == armor / 10);
    }
}

TEST_CASE("the loadouts page refuses what the other pages would") {
    const auto refusal = [](std::string_view inputs) {
        return test::refusal_of(game(), "hexstats.loadouts", inputs);
    };
    CHECK(refusal(R"({"loadouts": [{}, {"armor": 10, "protection": 20}]})") == "loadouts.1.protection");
    CHECK(refusal(R"({"loadouts": [{"armor_penetration_percent": 100}]})") ==
          "loadouts.0.armor_penetration_percent");
}

TEST_CASE("Magic Resistance is half the pieces' Armor before enchantments") {
    const Json results =
        test::results_of(game(), "hexstats.pieces",
                         R"({"helmet": 3, "chestplate": 8, "leggings": 6, "boots": 4, "protection": 16})");
    CHECK(results["armor"] == 37);
    CHECK(results["magic_resistance"] == 10.5);
}

} // namespace
} // namespace vzorce::hexstats::defence_test
