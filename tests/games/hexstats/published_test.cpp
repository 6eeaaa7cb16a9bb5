// League of Legends shares the formula for defence, so its worked examples count too.
#include "games/hexstats/game.h"
#include "support/published_values.h"

namespace vzorce::hexstats::published_test {
namespace {

using test::published_values;

Json hit(const Json& inputs) {
    return test::results_of(game(), "hexstats.hit", write_json(inputs));
}

TEST_CASE("every rule of the guide, and values from bug reports") {
    for (const auto& [calculator, count] : {std::pair("hexstats.hit", 18),
                                            {"hexstats.hazard", 3},
                                            {"hexstats.weapons", 2},
                                            {"hexstats.pieces", 1}}) {
        CHECK(test::check_cases(game(), "cases/grepolis_more.jsonl", calculator) == count);
    }
}

TEST_CASE("published mitigation") {
    for (const auto& row : published_values("mitigation", 3)) {
        const bool worked = row.values.contains("hit");
        row.check(worked ? "damage" : "multiplier",
                  hit({{"attack_damage", worked ? row["hit"] : 1}, {"armor", row["armor"]}})["damage"]);
    }
}

TEST_CASE("published penetration") {
    const auto rows = published_values("penetration", 4);
    const auto percents = [](const std::string& fractions) {
        Json list;
        for (const std::string_view fraction : split(fractions, ' ')) {
            list.push_back(100 * std::stod(std::string(fraction)));
        }
        return list;
    };
    const auto armor_left = [&](double armor, const std::string& fractions) -> double {
        return hit({{"armor", armor}, {"armor_penetration_percent", percents(fractions)}})["defence"];
    };
    rows[0].check("armor_left_fraction", armor_left(1, rows[0].text("sources")));
    rows[1].check("magic_resistance_left_fraction",
                  hit({{"attack", "arrow"},
                       {"magic_resistance", 1},
                       {"magic_penetration_percent", percents(rows[1].text("sources"))}})["defence"]);
    rows[2].check("effective_armor", armor_left(rows[2]["armor"], rows[2].text("penetration")));
    rows[3].check("armor_ignored",
                  rows[3]["armor"] - armor_left(rows[3]["armor"], rows[3].text("penetration")));
}

TEST_CASE("published effective health and charge time") {
    for (const auto& row : published_values("effective_health", 3)) {
        const Json inputs{{"health", row["health"]}, {"armor", row["armor"]}};
        row.check("effective_health",
                  test::results_of(game(), "hexstats.defence", write_json(inputs))["effective_health"]);
    }
    for (const auto& row : published_values("charge_time", 1)) {
        row.check("seconds", hit({{"attack_speed", row["attack_speed"]}})["full_charge_seconds"]);
    }
}

} // namespace
} // namespace vzorce::hexstats::published_test
