#include "games/hexstats/page.h"
#include "games/hexstats/rules/duel.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <cmath>
#include <map>
#include <numeric>
#include <random>

namespace vzorce::hexstats::duel_test {
namespace {

using doctest::Approx;

Json duel(std::string_view inputs) {
    return test::results_of(game(), "hexstats.duel", inputs);
}

/// Simulates a fight hit by hit, without the code under test.
struct SimulatedFighter {
    double opening;
    double later;
    double crit_chance;
    int milliseconds;

    int hits_to_deal(double health, std::mt19937& random) const {
        int hits = 0;
        for (; health > 1e-9; ++hits) {
            const bool crit = static_cast<double>(random()) / 0x1p32 < crit_chance;
            health -= (hits == 0 ? opening : later) * (crit ? 1.5 : 1);
        }
        return hits;
    }
};

void check_share(int count, int trials, double chance) {
    CHECK(std::abs(count - trials * chance) <= 4.5 * std::sqrt(trials * chance * (1 - chance)) + 1);
}

TEST_CASE("the hits to kill match worked examples") {
    // Two crits in a row make 21 of 20; anything else needs a third hit.
    const KillOdds odds = kill_odds(20, 7, 7, 0.5);
    CHECK(odds.min_hits == 2);
    CHECK(odds.chances == std::vector{0.25, 0.75});
    CHECK(kill_odds(20, 15, 15, 0.25).chances == std::vector{0.25, 0.75});
    CHECK(kill_odds(21, 7, 7, 0).min_hits == 3);
    CHECK(kill_odds(21, 7, 7, 1).min_hits == 2);
    CHECK(kill_odds(5, 7, 7, 0.5).chances == std::vector{1.0});
    CHECK(kill_odds(20, 0, 0, 0.5).never());
}

TEST_CASE("the distribution of hits agrees with a simulation") {
    constexpr int trials = 10'000;
    std::mt19937 random(1); // NOLINT(*-msc*, *-seed): seeded so as never to fail by chance
    for (const SimulatedFighter& fighter :
         {SimulatedFighter{2.5, 2.5, 0.3, 0}, {4, 0.9, 0.8, 0}, {0.21, 0.21, 0.45, 0}}) {
        std::map<int, int> counts;
        for (int trial = 0; trial < trials; ++trial) {
            ++counts[fighter.hits_to_deal(20, random)];
        }
        const KillOdds odds = kill_odds(20, fighter.opening, fighter.later, fighter.crit_chance);
        for (int hits = 0; hits < 110; ++hits) {
            const bool may_kill = odds.min_hits <= hits && hits <= odds.max_hits();
            check_share(counts[hits], trials,
                        may_kill ? odds.chances[static_cast<std::size_t>(hits - odds.min_hits)] : 0);
        }
    }
}

TEST_CASE("the chances of a long fight add up to one") {
    for (const double health : {61.0, 150.0, 5e3, 1e5}) {
        for (const double chance : {1e-9, 0.5, 0.999}) {
            const KillOdds odds = kill_odds(health, 3, 1, chance);
            CHECK(std::reduce(odds.chances.begin(), odds.chances.end()) == Approx(1).epsilon(1e-8));
            CHECK(std::abs(odds.mean() - (health / (1 + chance / 2) - 2)) < 1);
        }
    }
}

TEST_CASE("the chance to win agrees with a simulation") {
    // 10 / 2 at a full charge, and 0.2 + 0.8 × 0.8^2 of that twice a second; against 11 / 1.6 once a second.
    const SimulatedFighter own{5, 5 * 0.712, 0.4, 500};
    const SimulatedFighter opponent{6.875, 6.875, 0.3, 1000};
    constexpr int trials = 20'000;
    std::mt19937 random(2); // NOLINT(*-msc*, *-seed): seeded so as never to fail by chance
    for (const int head_start : {0, 250, -500}) {
        int wins = 0;
        int draws = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const int mine = (own.hits_to_deal(30, random) - 1) * own.milliseconds - head_start;
            const int theirs = (opponent.hits_to_deal(30, random) - 1) * opponent.milliseconds;
            wins += mine < theirs ? 1 : 0;
            draws += mine == theirs ? 1 : 0;
        }
        Json inputs =
            Json::parse(R"({"attack_damage": 10, "attack_speed": 1.6, "rhythm": "fastest", "health": 30,
            "crit_chance_percent": 40, "magic_resistance": 60, "opponent_attack": "arrow", "opponent_ability_power": 11,
            "opponent_crit_chance_percent": 30, "opponent_armor": 100, "opponent_health": 30})");
        inputs["head_start_seconds"] = head_start / 1000.0;
        const Json results = duel(write_json(inputs));
        check_share(wins, trials, results["win_percent"].get<double>() / 100);
        check_share(draws, trials, results["draw_percent"].get<double>() / 100);
        check_share(trials - wins - draws, trials, results["loss_percent"].get<double>() / 100);
    }
}

TEST_CASE("no interval beats the best rhythm") {
    for (const bool invulnerability : {true, false}) {
        for (const double speed : {0.3, 0.5, 0.6, 1.0, 1.6, 2.0, 4.0}) {
            const DuelSettings settings{.invulnerability = invulnerability, .clicks_per_second = 5};
            double best = 0;
            for (int milliseconds = invulnerability ? 500 : 200; milliseconds < 4000; ++milliseconds) {
                const double charge = std::min(1.0, speed * milliseconds / 1000);
                best = std::max(best, (0.2 + 0.8 * charge * charge) * 1000 / milliseconds);
            }
            const AttackRate rate =
                attack_rate_of({.offence = {.power = 1, .attack_speed = speed}}, {}, settings);
            CHECK(rate.damage_per_second() >= best - 1e-12);
            CHECK(rate.damage_per_second() <= best * 1.001);
        }
    }
}

TEST_CASE("a sword waits for its charge, unless the target has no invulnerability") {
    CHECK(duel(R"({"attack_damage": 10, "attack_speed": 1.6})")["damage_per_second"] == Approx(16));
    CHECK(duel(R"({"attack_damage": 10, "attack_speed": 1.6, "invulnerability": false,
                   "clicks_per_second": 20})")["damage_per_second"] == Approx(41.024));
}

TEST_CASE("the time to kill agrees with a simulation that watches the target's health") {
    constexpr int trials = 4000;
    std::mt19937 random(3); // NOLINT(*-msc*, *-seed): seeded so as never to fail by chance
    const Fighter fighter{.offence = {.power = 6, .attack_speed = 0.8, .crit_chance = 0.4},
                          .rhythm = Rhythm::FullCharge};
    const auto swing = [](int milliseconds) { return 6 * (0.2 + 0.8 * std::pow(milliseconds / 1250.0, 2)); };
    std::map<int, int> counts;
    for (int trial = 0; trial < trials; ++trial) {
        const auto crit = [&] { return random() % 5 < 2 ? 1.5 : 1; };
        int now = 0;
        for (double health = 23 - 6 * crit(); health > 1e-9;) {
            int wait = health > 6 ? 1250 : 500;
            while (wait < 1250 && swing(wait) < health) {
                ++wait;
            }
            now += wait;
            health -= swing(wait) * crit();
        }
        ++counts[now];
    }
    const KillEstimate estimate = estimate_kill(fighter, {.health = 23}, {});
    CHECK(estimate.times.size() == counts.size());
    for (const KillTime& time : estimate.times) {
        check_share(counts[static_cast<int>(std::ceil(time.seconds * 1000))], trials, time.chance);
    }
}

TEST_CASE("the best rhythm is the one that kills sooner, though it may deal less in a long fight") {
    // After 9, two hits of 9 × 0.712 take a second. A full hit and an early one take 0.625 + 0.5.
    const Json results = duel(R"({"attack_damage": 9, "attack_speed": 1.6})");
    CHECK(results["seconds_to_kill"] == Approx(1));
    CHECK(results["interval_seconds"] == Approx(0.5));
    CHECK(results["damage_per_second"] == Approx(14.4));
}

TEST_CASE("a mirror duel is drawn at the moment of the sure kill") {
    // Three hits of 5.5 leave 3.5, which half a second's charge deals.
    const Json results = duel(R"({"attack_damage": 11, "attack_speed": 1.6, "armor": 100,
        "opponent_attack_damage": 11, "opponent_attack_speed": 1.6, "opponent_armor": 100})");
    CHECK(results["draw_percent"] == 100);
    for (const char* time : {"seconds_to_kill", "opponent_seconds_to_kill", "early_finish_seconds"}) {
        CHECK(results[time] == Approx(1.75));
    }
    CHECK(duel(R"({"attack_damage": 15, "opponent_attack_damage": 10,
                   "opponent_attack_speed": 1.6})")["win_percent"] == 100);
}

TEST_CASE("the last hit need not be a full one") {
    // 10 and 10 leave 4, which takes a charge of sqrt((0.4 − 0.2) / 0.8).
    const Json results = duel(R"({"attack_damage": 10, "attack_speed": 0.625, "opponent_health": 24})");
    CHECK(results["seconds_to_kill"] == Approx(1.6 + 0.8));
    CHECK(results["early_finish_seconds"] == Approx(1.6 + 0.8));
}

TEST_CASE("the defence needed is the least that survives every crit") {
    Json inputs =
        Json::parse(R"({"opponent_attack": "arrow", "opponent_ability_power": 9, "opponent_strength": 1,
        "opponent_crit_chance_percent": 100, "opponent_magic_penetration_percent": 25, "resistance": 2,
        "projectile_protection": 10})");
    for (int hits = 2; hits < 7; ++hits) {
        inputs["hits_to_survive"] = hits;
        const int needed = duel(write_json(inputs))["defence_needed"];
        inputs["magic_resistance"] = needed;
        CHECK(duel(write_json(inputs))["opponent_mean_hits"] > hits);
        inputs["magic_resistance"] = needed - 1;
        CHECK(duel(write_json(inputs))["opponent_mean_hits"] <= hits);
    }
}

TEST_CASE("endless and harmless fights have an answer") {
    CHECK(duel("{}")["draw_percent"] == 100);
    CHECK(duel(R"({"attack_damage": 1})")["win_percent"] == 100);
    const Json results = duel(R"({"attack_damage": 0.01, "crit_chance_percent": 50, "opponent_health": 1e9,
                                  "opponent_attack_damage": 1e-300})");
    CHECK(results["mean_hits"] == Approx(8e10));
    CHECK(results["win_percent"] == 100);
    CHECK(test::refusal_of(game(), "hexstats.duel", R"({"opponent_resistance": 9})") ==
          "opponent_resistance");
}

TEST_CASE("upgrades are ranked by their gain while the win is sure, and a click takes one") {
    Page page(
        "hexstats.duel",
        R"({"attack_damage": 10, "armor": 100, "opponent_attack_damage": 10, "opponent_ability_power": 50})");
    const Table table = std::get<Table>(page.answer().figures()[1]);
    // Weakness 1 / 0.8, Strength 1.2, Resistance 225 / 200, then a tenth more damage or speed.
    const std::vector<double> gains{25, 20, 12.5, 10, 10, 5, 5, 0.5, 0.5};
    REQUIRE(table.rows.size() == gains.size());
    for (std::size_t row = 0; row < gains.size(); ++row) {
        CHECK(table.rows[row].cells[2].number().value_or(0) == Approx(gains[row]));
    }
    page.click(table.rows[0].action.value_or(Action{}));
    CHECK(page.result("opponent_damage_per_second") == Approx(4));
}

TEST_CASE("an upgrade that changes the winner comes first") {
    // Both kill with a second hit after 0.5 s. Weakness gains more, but only Strength makes one hit enough.
    const Page page("hexstats.duel", R"({"attack_damage": 18, "opponent_attack_damage": 18})");
    const Row best = std::get<Table>(page.answer().figures()[1]).rows[0];
    CHECK(std::get<Message>(best.cells[0].content).text.key == "hexstats.upgrade.strength");
    CHECK(best.cells[1].number() == 100);
}

TEST_CASE("vanilla weapons and mobs fill the fields") {
    Page sharp(
        "hexstats.duel",
        R"({"vanilla_weapon": "netherite_sword", "vanilla_enchantment": "sharpness", "crit_chance_percent": 50})");
    sharp.click(sharp.answer().actions()[0]);
    CHECK(sharp.result("damage_per_second") == Approx(11 * 1.6));

    Page smite("hexstats.duel",
               R"({"vanilla_weapon": "iron_axe", "vanilla_enchantment": "smite", "vanilla_level": 2,
                   "vanilla_mob": "Zombík", "opponent_armor": 50})");
    smite.click(smite.answer().actions()[0]);
    smite.click(smite.answer().actions()[2]);
    CHECK(smite.result("damage_per_second") == Approx((9 + 5) * 0.9));
    CHECK(smite.result("opponent_damage_per_second") == Approx(3));

    Page misfit("hexstats.duel", R"({"vanilla_weapon": "mace", "vanilla_enchantment": "sharpness"})");
    misfit.click(misfit.answer().actions()[1]);
    CHECK(misfit.result("opponent_damage_per_second") == Approx(6 * 0.6));
}

} // namespace
} // namespace vzorce::hexstats::duel_test
