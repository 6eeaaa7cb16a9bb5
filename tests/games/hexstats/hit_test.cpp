#include "games/hexstats/game.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::hexstats::hit_test {
namespace {

Json hit(std::string_view inputs) {
    return test::results_of(game(), "hexstats.hit", inputs);
}

doctest::Approx result(std::string_view inputs, const char* name = "damage") {
    return doctest::Approx(hit(inputs).at(name).get<double>()).epsilon(1e-12);
}

TEST_CASE("a hit follows the guide") {
    CHECK(test::check_cases(game(), "cases/guides.jsonl", "hexstats.hit") == 7);
}

TEST_CASE("potions start at level I and multiply") {
    CHECK(result(R"({"attack_damage": 10, "strength": 0, "weakness": 0})") == 10);
    CHECK(result(R"({"attack_damage": 10, "strength": 1, "weakness": 1})") == 9.6);
    CHECK(result(R"({"attack": "arrow", "ability_power": 10, "strength": 1})") == 12);
    CHECK(result(R"({"attack_damage": 10, "resistance": 4})") == 10);
    CHECK(result(R"({"attack_damage": 10, "armor": 10, "resistance": 8})") == 5);
    CHECK(result(R"({"attack_damage": 11, "strength": 2})", "critical_damage") == 21.45);
}

TEST_CASE("charge runs from a fifth to the whole, in melee alone") {
    CHECK(result(R"({"attack_damage": 10, "attack_speed": 1.6, "seconds_since_hit": 0})") == 2);
    CHECK(result(R"({"attack_damage": 10, "attack_speed": 1.6, "seconds_since_hit": 9})") == 10);
    CHECK(result(R"({"attack": "arrow", "ability_power": 10, "seconds_since_hit": 0})") == 10);
}

TEST_CASE("arrows crit by chance but not by a jump") {
    CHECK(result(R"({"attack": "arrow", "ability_power": 10, "jump": true, "crit_chance_percent": 40})",
                 "mean_damage") == 12);
    CHECK(result(R"({"attack": "thrown_trident", "ability_power": 8})", "critical_damage") == 8);
    CHECK(result(R"({"attack": "fireball", "ability_power": 8, "crit_chance_percent": 50})", "mean_damage") ==
          8);
}

TEST_CASE("each attack is reduced by its own defence") {
    CHECK(result(R"({"attack_damage": 10, "magic_resistance": 100, "projectile_protection": 50})") == 10);
    CHECK(result(R"({"attack": "arrow", "ability_power": 10, "armor": 300, "magic_resistance": 60,
                     "projectile_protection": 40, "armor_penetration_percent": 50, "bonus_damage": 5})") ==
          5);
    CHECK(result(R"({"attack_damage": 10, "armor": 300, "ignores_defence": true})") == 10);
    CHECK(result(R"({"attack_damage": 7.5, "bonus_damage": 12.5, "armor": 100})") == 10);
}

TEST_CASE("an exact kill takes no further hit") {
    // Both sides are whole in hundredths, so whole numbers give the truth.
    for (int tenths = 1; tenths < 120; tenths += 7) {
        for (int count = 1; count < 12; count += 2) {
            const Json inputs{
                {"attack_damage", tenths / 10.0}, {"weakness", 2}, {"health", tenths * 7 * count / 100.0}};
            CHECK(hit(write_json(inputs))["hits_to_kill"] == count);
        }
    }
    CHECK(hit(R"({"attack_damage": 10, "absorption": 0.001})")["hits_to_kill"] == 3);
}

TEST_CASE("a hit that never kills still has an answer") {
    CHECK_FALSE(hit(R"({"attack_damage": 10, "weakness": 9})").contains("hits_to_kill"));
    CHECK_FALSE(hit(R"({"attack_damage": 1e-9, "armor": 1e9, "health": 1e9})").contains("hits_to_kill"));
}

TEST_CASE("a hit refuses what the guide leaves undefined") {
    const auto refusal = [](std::string_view inputs) {
        return test::refusal_of(game(), "hexstats.hit", inputs);
    };
    CHECK(refusal(R"({"resistance": 9})") == "resistance");
    CHECK(refusal(R"({"weakness": 10})") == "weakness");
    CHECK(refusal(R"({"armor": -1})") == "armor");
    CHECK(refusal(R"({"attack_speed": 0})") == "attack_speed");
    CHECK(refusal(R"({"health": 0})") == "health");
    CHECK(refusal(R"({"armor_penetration_percent": [20, 100]})") == "armor_penetration_percent");
    CHECK(refusal(R"({"magic_penetration_percent": 100})") == "magic_penetration_percent");
}

} // namespace
} // namespace vzorce::hexstats::hit_test
