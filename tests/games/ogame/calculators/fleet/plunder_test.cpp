#include "games/ogame/game.h"
#include "games/ogame/rules/fleet/plunder.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::ogame::plunder_test {
namespace {

Json loot(std::string_view inputs) {
    return test::results_of(game(), "ogame.plunder", inputs);
}

TEST_CASE("plunder: the guide's and the peers' cases") {
    CHECK(test::check_cases(game(), "cases/guides.jsonl", "ogame.plunder") == 2);
    CHECK(test::check_cases(game(), "cases/ogame.jsonl", "ogame.plunder") == 2);
}

TEST_CASE("plunder: the capacity for all is the least that takes it, and more never takes less") {
    constexpr Amount amounts[] = {0, 1, 2, 7, 20, 61};
    for (const Ruleset ruleset : {Ruleset::Classic, Ruleset::Current}) {
        for (std::size_t mix = 0; mix < 216; ++mix) {
            const Resources available{amounts[mix % 6], amounts[mix / 6 % 6], amounts[mix / 36]};
            const Amount needed = capacity_for_all(available, ruleset);
            bool agrees = true;
            for (Amount capacity = 0; capacity <= 2 * total(available) + 3; ++capacity) {
                agrees =
                    agrees && (plunder(available, capacity, ruleset) == available) == (capacity >= needed);
            }
            CAPTURE(mix);
            CHECK(agrees);
        }
    }
}

TEST_CASE("plunder: only the current rules fill the last room with metal") {
    const Json classic = loot(R"({"ruleset": "classic", "metal": 100000, "ships": {"203": 2}})");
    CHECK(classic["metal"] == 33'333);
    CHECK(classic["missed"] == 16'667);
    // A third of 75,000 and half of the rest make 50,000; one unit less of room makes 49,999.
    CHECK(classic["capacity_needed"] == 75'000);
    CHECK(classic["large_cargoes"] == 3);
    const Json current = loot(R"({"metal": 100000, "ships": {"203": 2}})");
    CHECK(current["metal"] == 50'000);
    CHECK(current["large_cargoes"] == 2);
    CHECK(current["small_cargoes"] == 10);
}

TEST_CASE("plunder: the room is the capacity if given, else the ships', less what they carry") {
    CHECK(loot(R"({"deuterium": 900000, "ships": {"203": 1}, "research": {"114": 8}})")["total"] == 35'000);
    CHECK(loot(R"({"deuterium": 900000, "ships": {"203": 1}, "capacity": 0})")["total"] == 0);
    CHECK(loot(R"({"deuterium": 900000, "ships": {"203": 1}, "carried": 400})")["total"] == 24'600);
    CHECK(loot(R"({"deuterium": 900000, "ships": {"210": 100}, "ruleset": "classic"})")["total"] == 0);
    CHECK(loot(R"({"deuterium": 900000, "ships": {"210": 100}, "probe_storage": true})")["total"] == 500);
    CHECK(loot(R"({"metal": 3, "crystal": 3, "deuterium": 3, "capacity": 100})")["total"] == 3);
    CHECK(loot(R"({"metal": 100, "loot_percent": 29, "capacity": 100})")["total"] == 29);
}

TEST_CASE("plunder: refusals name the input") {
    CHECK(test::refusal_of(game(), "ogame.plunder", R"({"ships": {"212": 1}})") == "ships.212");
    CHECK(test::refusal_of(game(), "ogame.plunder", R"({"metal": -1})") == "metal");
    CHECK(test::refusal_of(
              game(), "ogame.plunder",
              R"({"metal": 9007199254740991, "crystal": 9000000000000000, "loot_percent": 100})") == "metal");
}

} // namespace
} // namespace vzorce::ogame::plunder_test
