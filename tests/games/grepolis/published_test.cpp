// The two rows on catapults are left out: sources disagree on the lasting damage to a wall, so the planner
// does not predict it.
#include "games/grepolis/game.h"
#include "games/grepolis/rules/morale.h"
#include "games/grepolis/rules/strength.h"
#include "games/grepolis/rules/travel.h"
#include "support/published_values.h"

namespace vzorce::grepolis::published_test {
namespace {

using test::published_values;

Json attack(const Json& inputs) {
    return test::results_of(game(), "grepolis.attack", write_json(inputs));
}

TEST_CASE("published morale") {
    for (const auto& row : published_values("morale", 3)) {
        const Matchup matchup{.attacker_points = row.whole("attacker_points"),
                              .defender_points = row.whole("defender_points"),
                              .defender_cities =
                                  row.values.contains("defender_cities") ? row.whole("defender_cities") : 1,
                              .city_floor = row.text("city_floor") == "on"};
        row.check("morale_percent", to_double(morale_of(matchup).percent));
    }
    for (const auto& row : published_values("morale_threshold", 1)) {
        row.check("attacker_to_defender_ratio",
                  static_cast<double>(largest_attacker(1'000'000'000'000, row.whole("morale_percent"))) /
                      1e12);
    }
    for (const auto& row : published_values("morale_floor", 5)) {
        row.check("floor_percent",
                  static_cast<double>(morale_floor({.defender_cities = row.whole("defender_cities")})));
    }
}

TEST_CASE("published luck with morale") {
    for (const auto& row : published_values("luck_and_morale", 8)) {
        // A catapult attacks with 100.
        row.check("attack_percent", attack({{"attackers", {{"catapult", 1}}},
                                            {"luck_percent", row["luck_percent"]},
                                            {"morale_percent", row["morale_percent"]}})["land_attack"]);
    }
}

TEST_CASE("published walls, militia and setup time") {
    for (const auto& row : published_values("wall_defence", 4)) {
        row.check("defence",
                  behind_wall(row["units"] * row["defence_each"], row.whole("wall"), row.whole("wall")));
    }
    for (const auto& row : published_values("militia", 1)) {
        row.check("militia",
                  static_cast<double>(militia_of(row.whole("farm_level"), row["city_guard"] == 1)));
    }
    for (const auto& row : published_values("travel_setup", 1)) {
        row.check("setup_seconds", to_double(setup_seconds({.world_speed = row.whole("world_speed")})));
    }
}

TEST_CASE("real trips and reports, and other programs' battles") {
    CHECK(test::check_cases(game(), "cases/grepolis_more.jsonl", "grepolis.travel") == 38);
    CHECK(test::check_cases(game(), "cases/grepolis_more.jsonl", "grepolis.building") == 10);
    CHECK(test::check_cases(game(), "cases/grepolis_more.jsonl", "grepolis.attack") == 7);
}

TEST_CASE("a real report") {
    for (const auto& row : published_values("loot", 1)) {
        row.check("loot_capacity", attack({{"attackers", {{"harpy", row["harpy"]}}}})["loot_capacity"]);
    }
    for (const auto& row : published_values("battle", 1)) {
        const Json results = attack({{"attackers", {{"harpy", row["attacker harpy"]}}},
                                     {"luck_percent", row["luck_percent"]},
                                     {"morale_percent", row["morale_percent"]}});
        row.check("attacker_losses", results["attacker_losses"].value("harpy", 0));
        CHECK(results["wins"] == true);
    }
}

} // namespace
} // namespace vzorce::grepolis::published_test
