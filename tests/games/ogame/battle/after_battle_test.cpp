#include "games/ogame/game.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <string>

namespace vzorce::ogame::after_battle_test {
namespace {

using namespace test;

/// The Deathstars destroy all, and lose nothing.
Json crushed(const char* ships, const std::string& more) {
    return ask(game(), "ogame.battle",
               R"({"runs": 20, "attackers": [{"ships": {"214": 50}}], "defenders": [{"ships": )" +
                   std::string(ships) + "}], " + more + '}');
}

TEST_CASE("a Space Dock repairs its share of what does not become debris") {
    const char* fleet = R"({"204": 101, "212": 30})";
    CHECK(crushed(fleet, R"("space_dock": 1)")["results"]["wreck_field"] == 31 * 4000);
    CHECK(crushed(fleet, R"("space_dock": 4, "debris_percent": 50)")["results"]["wreck_field"] == 25 * 4000);
    CHECK(crushed(fleet, R"("space_dock": 1, "wreck_with_probes": true)")["results"]["wreck_field"] ==
          31 * 4000 + 9 * 2500);
    CHECK_FALSE(
        crushed(fleet, R"("space_dock": 1, "ruleset": "classic")")["results"].contains("wreck_field"));
}

TEST_CASE("a wreck field needs losses of 150,000") {
    CHECK(crushed(R"({"204": 37})", R"("space_dock": 1)")["results"]["wreck_field"] == 0);
    CHECK(crushed(R"({"204": 38})", R"("space_dock": 1)")["results"]["wreck_field"] == 11 * 4000);
}

TEST_CASE("luck is the share of runs that went worse for the attackers, and half of the ties") {
    const char* fleet = R"({"204": 10})";
    const Json usual = crushed(fleet, R"("real_defender_losses": 40000)");
    CHECK(usual["results"]["luck_percent"] == 50);
    CHECK_FALSE(usual.contains("warnings"));

    const Json unlucky = crushed(fleet, R"("real_defender_losses": 40000, "real_attacker_losses": 10000000)");
    CHECK(unlucky["results"]["luck_percent"] == 0);
    CHECK(unlucky["warnings"].size() == 1);
}

} // namespace
} // namespace vzorce::ogame::after_battle_test
