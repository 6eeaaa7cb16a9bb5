#include "games/grepolis/game.h"
#include "games/grepolis/rules/pace.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <random>

namespace vzorce::grepolis::incoming_test {
namespace {

Json incoming(const std::string& inputs) {
    return test::ask(game(), "grepolis.incoming", inputs);
}

TEST_CASE("an attack's time tells a colony ship from the other ships") {
    const auto seen = [](Amount seconds) {
        return incoming(
            write_json({{"distance", 6000}, {"seen_seconds", seconds}, {"unnoticed_seconds", 0}}))["results"];
    };
    // With the Lighthouse and Cartography, a colony ship has speed 3.75.
    CHECK(seen(80'900)["fitting_units"] == Json::array({"colony_ship"}));
    CHECK(seen(80'910)["colony_ship"] == "Yes: nothing else fits");
    // A bireme has 15, which no bonuses give a colony ship.
    CHECK(seen(20'900)["fitting_units"][0] == "bireme");
    CHECK(seen(20'900)["colony_ship"] == "No");
    // Nothing is slower than a colony ship with no bonus.
    CHECK(seen(100'911)["colony_ship"] == "Unknown");
}

TEST_CASE("troops on foot set the pace only on their own island") {
    const std::string catapult = R"({"distance": 400, "seen_seconds": 10900)";
    CHECK(incoming(catapult + '}')["results"]["fitting_units"] == Json::array({"catapult"}));
    CHECK(incoming(catapult + R"(, "other_island": true})")["results"]["fitting_units"].empty());
}

TEST_CASE("whatever unit and bonuses an attack has, its unit is among those that fit") {
    std::mt19937 random(1); // NOLINT(*-msc*, *-seed): seeded so as never to fail by chance
    const auto below = [&](std::size_t limit) { return static_cast<Amount>(random() % limit); };
    const std::vector<Item>& units = attacking_units().items();
    for (int round = 0; round < 40; ++round) {
        const ItemId unit = round % 2 == 0 ? id::colony_ship : units[random() % units.size()].id;
        const SpeedModifiers modifiers{.atalanta_level = below(2) * below(21),
                                       .sirens = (unit == id::siren ? 1 : 0) + below(2) * below(60),
                                       .movement_boost = below(2) == 0,
                                       .meteorology = below(2) == 0,
                                       .cartography = below(2) == 0,
                                       .lighthouse = below(2) == 0,
                                       .set_sail = below(2) == 0};
        const Amount pixels = 1000 + below(9000);
        const bool estimated = below(4) == 0;
        const Seconds whole = travel_time(unit, pixels + (estimated ? below(1800) - 900 : 0), modifiers) +
                              Seconds(below(21) - 10);
        const Seconds visible = below(2) == 0 ? whole * 9 / 10 : whole;
        const std::vector<Pace> paces = possible_paces(
            {.distance = {pixels, estimated}, .shortest = visible, .longest = visible, .shift = 10s});
        CAPTURE(round);
        CHECK(std::ranges::count(paces, unit, &Pace::unit) == 1);
        for (const Pace& pace : estimated ? std::vector<Pace>() : paces) {
            const Seconds time = travel_time(pace.unit, pixels, pace.modifiers);
            CHECK(std::chrono::abs((pace.helmet ? time * 9 / 10 : time) - visible) <= 11s);
        }
    }
}

TEST_CASE("support counts if it lands before the attack at the worst shift") {
    const auto at = [](const std::string& now) {
        return incoming(R"({"arrival": "2026-03-01 12:00", "now": "2026-03-01 )" + now + R"(",
            "from_x": 500, "from_y": 500, "from_island_type": 1, "from_slot": 0, "towns": [
            {"x": 500, "y": 500, "island_type": 1, "slot": 0, "units": {"bireme": 9}},
            {"name": "Near", "x": 500, "y": 500, "island_type": 1, "slot": 1, "units": {"swordsman": 9}},
            {"name": "Far", "x": 506, "y": 508, "island_type": 1, "slot": 0, "units": {"bireme": 9, "swordsman": 9}},
            {"name": "No boats", "x": 502, "y": 500, "units": {"swordsman": 9, "colony_ship": 1}}, {}]})");
    };
    // Far's biremes take 50 × 1280 / 15 + 900 = 5,166 s, and Near's swordsmen 50 × 106 / 8 + 900 = 1,562 s.
    Json early = at("10:33:43");
    CHECK(early["results"]["towns_in_time"] == 2);
    CHECK(early["tables"][0]["rows"] == Json::parse(R"([["Far", "Bireme", "Sun 10:33:43", 0, 9, 5166],
                                                         ["Near", "Swordsman", "Sun 11:33:47", 3604, 9, 1562]])"));
    CHECK(at("10:33:44")["results"]["towns_in_time"] == 1);
    CHECK(at("11:33:48")["results"]["towns_in_time"] == 0);
}

TEST_CASE("a town whose units are unknown is timed with the usual support") {
    Json answer = incoming(R"({"arrival": "2026-03-01 12:00", "now": "2026-03-01 10:33:43",
        "from_x": 500, "from_y": 500, "from_island_type": 1, "from_slot": 0,
        "towns": [{"name": "Far", "x": 506, "y": 508, "island_type": 1, "slot": 0}]})");
    CHECK(answer["results"]["towns_in_time"] == 1);
    CHECK(answer["tables"][0]["rows"][0][5] == 5166);
    CHECK(answer["tables"][0]["rows"][0][4].is_null());
}

TEST_CASE("a dodge is cancelled half way between leaving and being home") {
    Json results =
        incoming(R"({"arrival": "12:00", "leave_before_seconds": 60, "return_after_seconds": 3})")["results"];
    CHECK(results["leave_at"] == "11:58:59");
    CHECK(results["recall_at"] == "11:59:31");
    CHECK(results["back_at"] == "12:00:03");
    CHECK(incoming(R"({"arrival": "12:00", "leave_before_seconds": 1195})")["results"]["recall_seconds"] ==
          600);
    CHECK(incoming(R"({"arrival": "12:00", "leave_before_seconds": 1196})")["error"]["input"] ==
          "leave_before_seconds");
}

TEST_CASE("an incoming attack needs a time, and its pace a route") {
    CHECK(incoming("{}")["error"]["input"] == "arrival");
    CHECK(incoming(R"({"seen_seconds": 5000})")["error"]["input"] == "to_x");
}

} // namespace
} // namespace vzorce::grepolis::incoming_test
