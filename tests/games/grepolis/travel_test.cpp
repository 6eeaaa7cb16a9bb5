#include "games/grepolis/game.h"
#include "games/grepolis/rules/map.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::grepolis::travel_test {
namespace {

Json travel(std::string_view inputs, const char* result = "seconds") {
    return test::results_of(game(), "grepolis.travel", inputs).at(result);
}

TEST_CASE("the slowest unit sets the pace, or the slowest ship") {
    CHECK(travel(R"({"attackers": {"catapult": 1, "horseman": 1}, "distance": 100})") == 2500 + 900);
    CHECK(travel(R"({"attackers": {"catapult": 1, "transport_boat": 1, "bireme": 1}, "distance": 100})") ==
          625 + 900);
}

TEST_CASE("speed bonuses add within their group, and the groups multiply") {
    // 3 × 2 × (1 + 0.3 + 0.2) × (1 + 0.1 + 0.15 + 0.1) = 12.15
    CHECK(travel(R"({"attackers": {"colony_ship": 1}, "distance": 1215, "unit_speed": 2, "world_speed": 20,
                     "movement_boost": true, "atalanta_level": 10, "older_atalanta": true,
                     "cartography": true, "lighthouse": true,
                     "set_sail": true, "meteorology": true})") == 5000 + 60);
    CHECK(
        travel(R"({"attackers": {"hoplite": 1}, "distance": 66, "meteorology": true, "lighthouse": true})") ==
        500 + 900);
}

TEST_CASE("Atalanta gives 12% and 1.2% a level") {
    // 50 × 4000 / (9 × 1.36) + 300
    CHECK(travel(R"({"attackers": {"colony_ship": 1}, "world_speed": 3, "unit_speed": 3, "distance": 4000,
                     "atalanta_level": 20})") == 16'639);
}

TEST_CASE("troops that cannot walk go at the pace of the transports that they need") {
    // A transport boat has speed 8, a slinger 14, a light ship 13 and a harpy 28.
    CHECK(travel(R"({"attackers": {"slinger": 9}, "from_x": 0, "from_y": 0, "to_x": 0, "to_y": 7})") ==
          50 * 896 / 8 + 900);
    CHECK(travel(R"({"attackers": {"slinger": 9}, "distance": 112})") == 400 + 900);
    CHECK(travel(R"({"attackers": {"slinger": 9}, "distance": 112, "other_island": true})") == 700 + 900);
    CHECK(travel(R"({"attackers": {"slinger": 9}, "distance": 1120})") == 7000 + 900);
    CHECK(travel(R"({"attackers": {"slinger": 9, "light_ship": 1}, "distance": 112})") == 700 + 900);
    CHECK(travel(R"({"attackers": {"harpy": 9}, "distance": 1120})") == 2000 + 900);
}

TEST_CASE("Sirens at most halve the travel time, and never shorten the setup") {
    CHECK(travel(R"({"attackers": {"bireme": 1, "siren": 25}, "distance": 900})") == 2000 + 900);
    CHECK(travel(R"({"attackers": {"bireme": 1, "siren": 80}, "distance": 900})") == 1500 + 900);
}

TEST_CASE("odd columns of islands lie lower") {
    CHECK(travel(R"({"attackers": {"bireme": 1}, "from_x": 500, "from_y": 500, "to_x": 506, "to_y": 508})",
                 "distance") == 1280);
    CHECK(travel(R"({"attackers": {"bireme": 1}, "from_x": 501, "from_y": 500, "to_x": 507, "to_y": 508})",
                 "distance") == 1280);
    CHECK(travel(R"({"attackers": {"bireme": 1}, "from_x": 500, "from_y": 500, "to_x": 501, "to_y": 499})",
                 "distance") == doctest::Approx(143.1083505));
}

TEST_CASE("island types and slots make the distance exact") {
    const auto distance = [](const std::string& places) {
        return travel(R"({"attackers": {"bireme": 1}, "from_x": 500, "from_y": 500, "from_island_type": 1,
                          "from_slot": 0, )" +
                          places + '}',
                      "distance");
    };
    // Slot 0 of type 1 is at (451, 130), its slot 1 at (351, 168), and slot 0 of type 2 at (321, 183).
    CHECK(distance(R"("to_x": 500, "to_y": 500, "to_island_type": 1, "to_slot": 1)") == 106);
    // 3 × 128 − 130 across, and 2 × 128 + 64 + 53 down.
    CHECK(distance(R"("to_x": 503, "to_y": 502, "to_island_type": 2, "to_slot": 0)") == 451);
    // With one slot unknown, it stays the estimate between the islands.
    CHECK(distance(R"("to_x": 506, "to_y": 508)") == 1280);
}

TEST_CASE("troops walk between two towns of one island, and take boats to any other") {
    const std::string from =
        R"({"attackers": {"slinger": 9}, "from_x": 500, "from_y": 500, "from_island_type": 1,
                                 "from_slot": 0, )";
    CHECK(travel(from + R"("to_x": 500, "to_y": 500, "to_island_type": 1, "to_slot": 1})") ==
          50 * 106 / 14 + 900);
    CHECK(travel(from + R"("to_x": 503, "to_y": 502, "to_island_type": 2, "to_slot": 0})") ==
          50 * 451 / 8 + 900);
}

TEST_CASE("a slot must exist on its island") {
    const auto refusal = [](const std::string& target) {
        return test::refusal_of(game(), "grepolis.travel",
                                R"({"attackers": {"bireme": 1}, "from_x": 5, "from_y": 5,
            "from_island_type": 1, "from_slot": 0, "to_x": 5, )" +
                                    target + '}');
    };
    CHECK(refusal(R"("to_y": 9, "to_island_type": 1)") == "to_slot");
    CHECK(refusal(R"("to_y": 9, "to_slot": 1)") == "to_island_type");
    CHECK(refusal(R"("to_y": 9, "to_island_type": 20, "to_slot": 0)") == "to_island_type");
    CHECK(refusal(R"("to_y": 9, "to_island_type": 11, "to_slot": 19)") == "to_slot");
    CHECK(refusal(R"("to_y": 5, "to_island_type": 2, "to_slot": 0)") == "to_island_type");
}

TEST_CASE("the islands have the published 578 slots, none further apart than an estimate allows for") {
    std::vector<Offset> all;
    for (Amount type = 1; type <= max_island_type; ++type) {
        for (const Offset offset : slots_of(type)) {
            all.push_back(offset);
        }
    }
    CHECK(all.size() == 578);
    Amount widest = 0;
    for (const Offset a : all) {
        for (const Offset b : all) {
            const Amount across = a.x - b.x;
            const Amount down = a.y - b.y;
            widest = std::max(widest, across * across + down * down);
        }
    }
    CHECK(widest < max_estimate_error * max_estimate_error);
}

TEST_CASE("one unit's time gives every other's") {
    CHECK(travel(R"({"attackers": {"bireme": 1}, "known_seconds": "1h 5m", "known_unit": "bireme"})") ==
          3900);
    CHECK(travel(R"({"attackers": {"colony_ship": 1}, "known_seconds": 3900, "known_unit": "bireme"})") ==
          15002 + 900);
}

TEST_CASE("a journey needs a complete route") {
    const auto refusal = [](std::string_view inputs) {
        return test::refusal_of(game(), "grepolis.travel", inputs);
    };
    CHECK(refusal(R"({"distance": 5})") == "attackers");
    CHECK(refusal(R"({"attackers": {"bireme": 1}})") == "to_x");
    CHECK(refusal(R"({"attackers": {"bireme": 1}, "from_x": 1, "to_x": 2, "to_y": 3})") == "from_y");
    CHECK(refusal(R"({"attackers": {"bireme": 1}, "known_seconds": 1000})") == "known_unit");
    CHECK(refusal(R"({"attackers": {"bireme": 1}, "known_seconds": 899, "known_unit": "bireme"})") ==
          "known_seconds");
}

} // namespace
} // namespace vzorce::grepolis::travel_test
