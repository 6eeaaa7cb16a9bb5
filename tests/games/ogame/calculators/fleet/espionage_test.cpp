#include "games/ogame/game.h"
#include "games/ogame/rules/fleet/espionage.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::ogame::espionage_test {
namespace {

Json spy(std::string_view inputs) {
    return test::results_of(game(), "ogame.espionage", inputs);
}

TEST_CASE("espionage: the guide's cases") {
    CHECK(test::check_cases(game(), "cases/guides.jsonl", "ogame.espionage") == 8);
}

TEST_CASE("espionage: officers and alliances add levels on both sides") {
    CHECK(
        spy(R"({"research": {"106": 8}, "target_level": 11, "technocrat": true, "alliance_class": "warriors"})")
            ["probes_research"] == 7);
    CHECK(
        spy(R"({"research": {"106": 8}, "target_level": 8, "target_technocrat": true, "target_warriors": true})")
            ["probes_ships"] == 11);
    CHECK(spy(R"({"ruleset": "classic", "technocrat": true, "alliance_class": "warriors"})")
              ["probes_research"] == 3);
}

TEST_CASE("espionage: what so many probes show") {
    CHECK(spy(R"({"target_level": 3, "probes": 1})")["report"] == "resources only");
    CHECK(spy(R"({"target_level": 1, "probes": 3})")["report"] == "resources and ships");
    CHECK(spy(R"({"target_level": 1, "probes": 5})")["report"] == "resources, ships and defence");
    CHECK(spy(R"({"target_level": 1, "probes": 7})")["report"] == "all but research");
    CHECK(spy(R"({"target_level": 1, "probes": 8})")["report"] == "everything");
    CHECK(spy(R"({"target_level": 10, "probes": 1, "technocrat": true})")["level_needed"] == 11);
}

TEST_CASE("espionage: the lead needed is the least that does") {
    for (Amount probes = 1; probes < 60; ++probes) {
        CAPTURE(probes);
        const Amount lead = lead_for(ReportDepth::Research, probes);
        CHECK(report_depth(probes, lead) == ReportDepth::Research);
        CHECK(report_depth(probes, lead - 1) != ReportDepth::Research);
    }
}

TEST_CASE("espionage: levels 2, 4 and 8 show more of an incoming fleet") {
    using enum FleetVisibility;
    constexpr FleetVisibility by_level[] = {Nothing, Nothing, Total, Total,     Types,
                                            Types,   Types,   Types, Everything};
    for (Amount level = 0; level < std::ssize(by_level); ++level) {
        CHECK(fleet_visibility(level) == by_level[level]);
    }
    CHECK(spy(R"({"research": {"106": 4}})")["incoming"] == "the number and the types");
}

} // namespace
} // namespace vzorce::ogame::espionage_test
