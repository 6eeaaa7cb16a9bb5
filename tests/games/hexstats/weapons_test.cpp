#include "games/hexstats/page.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <cmath>

namespace vzorce::hexstats::weapons_test {
namespace {

using doctest::Approx;

Json weapons(std::string_view inputs) {
    return test::results_of(game(), "hexstats.weapons", inputs);
}

TEST_CASE("the opponent's Armor changes the best weapon") {
    Json inputs = Json::parse(R"({"weapons": [{"name": "Sword", "attack_damage": 8, "attack_speed": 1.6},
        {"name": "Axe", "attack_damage": 9, "attack_speed": 1, "armor_penetration_percent": 75}]})");
    // Three hits each, and the last after 0.5 s: one wait of 0.625 s against one of 1 s.
    const Json bare = weapons(write_json(inputs));
    CHECK(bare["best_weapon"] == "Sword");
    CHECK(bare["seconds_to_kill"] == Approx(1.125));
    CHECK(bare["lead_seconds"] == Approx(0.375));

    // 13 hits of 8 / 5 against 5 of 9 / 2. The axe's last hit needs 4 / 9 of its strength.
    inputs["opponent_armor"] = 400;
    const Json armoured = weapons(write_json(inputs));
    const double axe_seconds = 3 + std::sqrt((4.0 / 9 - 0.2) / 0.8);
    CHECK(armoured["best_weapon"] == "Axe");
    CHECK(armoured["seconds_to_kill"] == Approx(axe_seconds));
    CHECK(armoured["lead_seconds"] == Approx(11 * 0.625 + 0.5 - axe_seconds));
}

TEST_CASE("a slow weapon wins if its last hit can be early") {
    // The axe leaves 5, and deals 15 × 0.4 after 0.5 s. The sword needs all of its second hit.
    const Json results = weapons(R"({"weapons": [{"name": "Sword", "attack_damage": 10, "attack_speed": 1.6},
                                                 {"name": "Axe", "attack_damage": 15, "attack_speed": 1}]})");
    CHECK(results["best_weapon"] == "Axe");
    CHECK(results["seconds_to_kill"] == Approx(0.5));
    CHECK(results["lead_seconds"] == Approx(0.125));
}

TEST_CASE("the sooner kill wins, and only then the damage per second") {
    // One hit with Strength I, though 12 × 1.6 is more than 20.4 × 0.6.
    CHECK(weapons(R"({"strength": 1, "weapons": [{"attack_damage": 10, "attack_speed": 1.6},
                      {"attack_damage": 17, "attack_speed": 0.6}]})")["best_weapon_number"] == 2);
    const Json tied = weapons(R"({"weapons": [{}, {"attack_damage": 15}, {"attack_damage": 17}]})");
    CHECK(tied["best_weapon_number"] == 3);
    CHECK(tied["lead_seconds"] == 0);
}

TEST_CASE("Magic Resistance reduces a bow, and Armor a sword") {
    const Json results = weapons(R"({"opponent_armor": 300, "opponent_magic_resistance": 50, "weapons": [
        {"attack_damage": 10}, {"attack": "arrow", "ability_power": 9, "shot_seconds": 1.25}]})");
    CHECK(results["best_weapon_number"] == 2);
    CHECK(results["seconds_to_kill"] == Approx(3 * 1.25));
}

TEST_CASE("a refusal names the weapon at fault") {
    const auto refusal = [](std::string_view inputs) {
        return test::refusal_of(game(), "hexstats.weapons", inputs);
    };
    CHECK(refusal("{}") == "weapons");
    CHECK(refusal(R"({"weapons": [{}, {}]})") == "weapons");
    CHECK(refusal(R"({"weapons": [{"attack_damage": 5}, {"armor_penetration_percent": 100}]})") ==
          "weapons.1.armor_penetration_percent");
    CHECK(refusal(R"({"weapons": [{"attack_damage": 5}], "opponent_resistance": 9})") ==
          "opponent_resistance");
}

TEST_CASE("a vanilla weapon joins the list, and the best one goes into a duel") {
    Page page("hexstats.weapons", R"({"weapons": [{"attack_damage": 1}], "opponent_armor": 100,
        "vanilla_weapon": "netherite_sword", "vanilla_enchantment": "sharpness"})");
    page.click(page.answer().actions()[1]);
    CHECK(page.result("best_weapon_number") == 2);
    CHECK(page.result("damage_per_second") == Approx(5.5 * 1.6));

    Page duel("hexstats.duel", R"({"crit_chance_percent": 50, "opponent_health": 99})");
    duel.click(page.answer().actions()[0]);
    CHECK(duel.result("seconds_to_kill") == Approx(2 * 0.625 + 0.5));
}

} // namespace
} // namespace vzorce::hexstats::weapons_test
