#include "games/hexstats/game.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::hexstats::comparisons_test {
namespace {

using doctest::Approx;

Json results(const std::string& calculator, std::string_view inputs) {
    return test::results_of(game(), "hexstats." + calculator, inputs);
}

std::string refusal(const std::string& calculator, std::string_view inputs) {
    return test::refusal_of(game(), "hexstats." + calculator, inputs);
}

TEST_CASE("the best armour set depends on the opponent's attack") {
    const std::string sets = R"({"sets": [{"name": "Plate", "armor": 100},
        {"name": "Ranger", "magic_resistance": 50, "projectile_protection": 100}], )";
    // Plate takes four hits of 5, a second apart, and Ranger two of 10.
    Json in_melee = results("armour", sets + R"("opponent_attack_damage": 10})");
    CHECK(in_melee["best_set"] == "Plate");
    CHECK(in_melee["survival_seconds"] == Approx(3));
    CHECK(in_melee["lead_seconds"] == Approx(2));
    CHECK(in_melee["effective_health"] == Approx(40));
    Json under_fire =
        results("armour", sets + R"("opponent_attack": "arrow", "opponent_ability_power": 10})");
    CHECK(under_fire["best_set"] == "Ranger");
    CHECK(under_fire["survival_seconds"] == Approx(4));
}

TEST_CASE("of two sets that last as long, that with more effective health wins") {
    Json best = results("armour", R"({"sets": [{"armor": 10}, {"armor": 20}], "opponent_attack_damage": 100,
                                      "opponent_armor_penetration_percent": 50, "resistance": 1})");
    CHECK(best["best_set_number"] == 2);
    CHECK(best["lead_seconds"] == 0);
    CHECK(best["effective_health"] == Approx(20 * (1 + 20 * 0.5 / 0.8 / 100)));
    CHECK(refusal("armour", "{}") == "sets");
    CHECK(refusal("armour", R"({"sets": [{}], "resistance": 9})") == "resistance");
}

TEST_CASE("each matchup is the duel of its two loadouts, and the best mean ranks first") {
    const Json own =
        Json::parse(R"([{"attack_damage": 9, "attack_speed": 1.6, "crit_chance_percent": 30, "armor": 40},
        {"attack_damage": 14, "crit_chance_percent": 50, "armor": 90, "magic_resistance": 30}])");
    const Json others = Json::parse(R"([{"attack_damage": 12, "crit_chance_percent": 40, "armor": 100},
        {"attack": "arrow", "ability_power": 9, "shot_seconds": 0.7, "crit_chance_percent": 20, "armor": 60}])");
    Json loadouts = own;
    for (Json other : others) {
        other["opponent"] = true;
        loadouts.push_back(other);
    }
    Json answer = test::ask(game(), "hexstats.matchups", write_json({{"loadouts", loadouts}}));
    Json& rows = answer["tables"][0]["rows"];
    REQUIRE(rows.size() == 2);
    for (Json& row : rows) {
        for (std::size_t column = 0; column < others.size(); ++column) {
            Json duel = own[row[0] == "Loadout 1" ? 0 : 1];
            for (const auto& entry : others[column].items()) {
                duel["opponent_" + entry.key()] = entry.value();
            }
            CHECK(row[2 + column] == results("duel", write_json(duel))["win_percent"]);
        }
        CHECK(row[1] == Approx((row[2].get<double>() + row[3].get<double>()) / 2));
    }
    CHECK(rows[0][1] > rows[1][1]);
    CHECK(answer["results"]["best_loadout"] == rows[0][0]);
    CHECK(answer["results"]["worst_win_percent"] == std::min(rows[0][2], rows[0][3]));
}

TEST_CASE("of two loadouts that always win, the quicker ranks first") {
    CHECK(results("matchups", R"({"loadouts": [{"attack_damage": 10}, {"opponent": true, "attack_damage": 1},
                                               {"attack_damage": 20}]})")["best_loadout_number"] == 3);
    CHECK(refusal("matchups", R"({"loadouts": [{}]})") == "loadouts");
    CHECK(refusal("matchups", R"({"loadouts": [{}, {"armor_penetration_percent": 100}]})") ==
          "loadouts.1.armor_penetration_percent");
}

TEST_CASE("a damage number gives the defence, within its rounding") {
    // The guide's example: 10 against 100 Armor deals 5.
    Json found = results("seen_damage", R"({"attack_damage": 10, "damage": 5, "precision": 1})");
    CHECK(found["armor"] == Approx(100));
    CHECK(found["lowest"] == Approx(1000 / 5.5 - 100));
    CHECK(found["highest"] == Approx(1000 / 4.5 - 100));
    CHECK(results("seen_damage", R"({"attack_damage": 9.97, "damage": 10})")["armor"] == 0);
    CHECK(refusal("seen_damage", R"({"attack_damage": 10, "damage": 15})") == "damage");
    CHECK(refusal("seen_damage", R"({"damage": 15})") == "attack_damage");
}

TEST_CASE("the defence from a damage number is the one that dealt it") {
    const auto check = [](std::string_view inputs, const char* stat) {
        Json hit = Json::parse(inputs);
        Json seen = hit;
        hit[stat] = 137;
        seen["critical"] = true;
        seen["damage"] = results("hit", write_json(hit))["critical_damage"];
        CHECK(results("seen_damage", write_json(seen))[stat] == Approx(137));
    };
    check(
        R"({"attack_damage": 11, "bonus_damage": 2, "attack_speed": 1.6, "seconds_since_hit": 0.4, "strength": 2,
              "armor_penetration_percent": [20, 30], "resistance": 3})",
        "armor");
    check(R"({"attack": "arrow", "ability_power": 9, "weakness": 1, "magic_penetration_percent": 25,
              "projectile_protection": 16, "resistance": 1})",
          "magic_resistance");
    check(R"({"attack": "thrown_trident", "ability_power": 8})", "magic_resistance");
}

TEST_CASE("invulnerability lets a group land two hits a second") {
    const std::string three =
        R"({"opponent_health": 30, "attackers": [{"attack_damage": 4}, {"attack_damage": 6},
                                                                       {"attack_damage": 2}])";
    // In turns, 6 and 4 alternate, and the weakest never gets one.
    Json in_turns = results("group", three + '}');
    CHECK(in_turns["seconds_to_kill"] == Approx(2.5));
    CHECK(in_turns["hits_to_kill"] == 6);
    // All at once, only the 6 counts each second.
    Json at_once = results("group", three + R"(, "teamwork": "all_at_once"})");
    CHECK(at_once["seconds_to_kill"] == Approx(4));
    CHECK(at_once["wasted_swings"] == 8);
    // Without invulnerability they deal 12 a second.
    CHECK(results("group", three + R"(, "invulnerability": false})")["seconds_to_kill"] == Approx(2));
}

TEST_CASE("during invulnerability a harder hit deals only its excess") {
    // 6 at 0 s and 2 at 0.625 s. The 6 at 1 s adds only 4, which makes 12. The next 2 comes at 1.25 s, after
    // the window.
    const std::string pair = R"({"teamwork": "all_at_once", "attackers": [{"attack_damage": 6},
        {"attack_damage": 2, "attack_speed": 1.6}], "opponent_health": )";
    CHECK(results("group", pair + "12}")["seconds_to_kill"] == Approx(1));
    CHECK(results("group", pair + "12.5}")["seconds_to_kill"] == Approx(1.25));
}

TEST_CASE("a weak attacker holds back where a hit of theirs would keep a hard one waiting") {
    // Four hits of 10, at 1.6 a second.
    Json kill = results("group", R"({"opponent_health": 40, "attackers": [
        {"attack_damage": 10, "attack_speed": 1.6}, {"attack_damage": 1, "attack_speed": 4}]})");
    CHECK(kill["seconds_to_kill"] == Approx(3 / 1.6));
}

TEST_CASE("each of a group meets their own defence, with their own potions and crits") {
    // 10 × 1.2 against 100 Armor, and 8 against no Magic Resistance: 8, 6, 8 or with crits 12, 6, 12.
    Json kill = results("group", R"({"opponent_armor": 100, "opponent_health": 18, "attackers": [
        {"attack_damage": 10, "strength": 1}, {"attack": "arrow", "ability_power": 8, "crit_chance_percent": 5}]})");
    CHECK(kill["seconds_to_kill"] == Approx(1));
    CHECK(kill["lucky_seconds"] == Approx(0.5));
    CHECK(refusal("group", R"({"attackers": [{}]})") == "attackers");
}

} // namespace
} // namespace vzorce::hexstats::comparisons_test
