#include "core/analysis/evaluation.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/game.h"
#include "games/ogame/rules/fleet/flight.h"
#include "games/ogame/rules/fleet/ships.h"
#include "games/ogame/sourced_values.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <string>

namespace vzorce::ogame::flight_test {
namespace {

/// One small cargo to the next planet, with these inputs on top.
Json ask_flight(std::string_view changes) {
    Json inputs{{"from", "1:1:1"}, {"to", "1:1:2"}, {"ships", {{"202", 1}}}};
    inputs.update(*parse_json(changes));
    return test::ask(game(), "ogame.flight", write_json(inputs));
}

Json flight(std::string_view changes) {
    const Json answer = ask_flight(changes);
    INFO(write_json(member(answer, "error")));
    REQUIRE(answer.contains("results"));
    return answer["results"];
}

std::string refusal(std::string_view changes) {
    return std::string(text_of(member(member(ask_flight(changes), "error"), "input")));
}

bool warns(std::string_view changes, std::string_view words) {
    return write_json(member(ask_flight(changes), "warnings")).find(words) != std::string::npos;
}

Universe universe_of(const test::SourcedValue& row) {
    return {.ruleset = row.ruleset,
            .fuel_factor = row.number("fuel_factor", 1),
            .probe_storage = row.whole("probe_storage") == 1};
}

Account account_of(const test::SourcedValue& row) {
    const auto ship = row.item("id");
    return {.research = {{id::combustion_drive, row.whole("combustion")},
                         {id::impulse_drive, row.whole("impulse")},
                         {id::hyperspace_drive, row.whole("hyperspace")},
                         {id::hyperspace_technology, row.whole("hyperspace_tech")}},
            .lifeform = {.speed = {{ship, 100 * row.number("lf_speed")}},
                         .fuel = {{ship, 100 * row.number("lf_fuel")}}}};
}

TEST_CASE("flight: the guide's and the peers' cases") {
    CHECK(test::check_cases(game(), "cases/guides.jsonl", "ogame.flight") == 3);
    CHECK(test::check_cases(game(), "cases/ogame.jsonl", "ogame.flight") == 25);
}

TEST_CASE("flight: sourced values of single ships") {
    struct Topic {
        const char* name;
        Rational (*value)(ItemId ship, const Universe&, const Account&);
    };
    const Topic topics[] = {
        {"ship_speed",
         [](ItemId ship, const Universe& u, const Account& a) -> Rational { return speed_of(ship, u, a); }},
        {"ship_fuel",
         [](ItemId ship, const Universe& u, const Account& a) { return fuel_rate_of(ship, u, a); }},
        {"holding_rate", [](ItemId ship, const Universe& u,
                            const Account& a) { return holding_rate(fuel_rate_of(ship, u, a)); }},
        {"cargo",
         [](ItemId ship, const Universe& u, const Account& a) -> Rational { return cargo_of(ship, u, a); }},
    };
    for (const Topic& topic : topics) {
        for (const auto& row : test::sourced_values(topic.name)) {
            CAPTURE(row.description);
            CHECK(topic.value(row.item("id"), universe_of(row), account_of(row)) ==
                  exact(row.expected_numbers().front()));
        }
    }
}

TEST_CASE("flight: sourced values of whole flights") {
    for (const auto& row : test::sourced_values("flight")) {
        CAPTURE(row.description);
        Json inputs{{"ruleset", row.ruleset_name()},
                    {"speed_percent", row.whole("percent")},
                    {"skipped_systems", row.whole("skipped_systems")},
                    {"circular_galaxies", row.whole("donut") == 1},
                    {"circular_systems", row.whole("donut") == 1},
                    {"research",
                     {{"115", row.whole("combustion")},
                      {"117", row.whole("impulse")},
                      {"118", row.whole("hyperspace")}}}};
        for (const char* name : {"from", "to", "galaxies", "systems", "fuel_factor", "fleet_speed"}) {
            inputs[name] = row.text(name);
        }
        for (const auto& [ship, count] : row.counts("ships")) {
            inputs["ships"][item_key(ship)] = count;
        }
        for (const auto& entry : row.counts("lf_ships")) {
            inputs["lifeform_speed_percent"][item_key(entry.id)] = 100 * row.number("lf_speed");
            inputs["lifeform_fuel_percent"][item_key(entry.id)] = 100 * row.number("lf_fuel");
        }
        CHECK(row.matches(flight(write_json(inputs))[row.output].get<double>()));
    }
}

TEST_CASE("flight: what players reported of other tools") {
    CHECK(flight(R"({"research": {"117": 5}})")["speed"] == 20'000);
    CHECK(flight(R"({"research": {"117": 9}})")["speed"] == 28'000);
    CHECK(flight(R"({"ships": {"211": 1}, "research": {"118": 8}})")["speed"] == 17'000);
    CHECK(flight(R"({"ships": {"203": 1}})")["speed"] == 7500);
    CHECK(flight(R"({"ships": {"203": 1}, "research": {"114": 8}})")["cargo"] == 35'000);
    CHECK(
        flight(R"({"ships": {"203": 1}, "research": {"114": 8}, "hyperspace_cargo_percent": 2})")["cargo"] ==
        29'000);
    CHECK(flight(R"({"to": "1:11:1", "skipped_systems": 4})")["distance"] == 2700 + 95 * 6);
    CHECK(flight(R"({"to": "1:11:1", "skipped_systems": 40})")["distance"] == 2700 + 95);
    CHECK(flight(R"({"ships": {"210": 10}, "probe_storage": true})")["cargo"] == 50);
    CHECK(warns(R"({"from": "1:3:1", "to": "5:3:16", "ships": {"213": 10}})", "cannot take off"));
    CHECK_FALSE(
        warns(R"({"from": "1:3:1", "to": "5:3:16", "ships": {"213": 10, "203": 4}})", "cannot take off"));
}

TEST_CASE("flight: a recalled fleet flies back for as long as it has flown") {
    CHECK(flight(R"({"departure": "08:00", "recall_at": "08:10"})")["return_if_recalled"] == "08:20:00 UTC");
    CHECK(flight(R"({"departure": "08:00", "recall_at": "+10min"})")["return_if_recalled"] == "08:20:00 UTC");
    CHECK(flight(R"({"departure": "08:00", "home_at": "09:00"})")["recall_needed"] == "08:30:00 UTC");
    CHECK(warns(R"({"departure": "08:00", "recall_at": "10:00"})", "too late"));
    CHECK(warns(R"({"departure": "08:00", "home_at": "12:00"})", "fly slower"));
}

TEST_CASE("flight: clock times say their zone, and follow a change of the clocks") {
    // 10 + 350 × √(1,005,000 / 5,000) is 4,972 seconds, or 1:22:52.
    const char* night =
        R"({"now": "2026-03-29T00:00:00Z", "time_zone": "Europe/Bratislava", "arrive_at": "06:00"})";
    const Json results = flight(night);
    CHECK(results["arrival"] == "2026-03-29 03:22:52 UTC+02:00");
    CHECK(results["return"] == "2026-03-29 04:45:44 UTC+02:00");
    CHECK(results["departure_needed"] == "2026-03-29 04:37:08 UTC+02:00");
    CHECK(warns(night, "clocks change"));
    CHECK(flight(R"({"departure": "23:00", "mission": "acs_defence", "hold_hours": 2})")["return"] ==
          "03:45:44 UTC (+1 d)");
    CHECK_FALSE(flight("{}").contains("arrival"));
    CHECK_FALSE(flight(R"({"departure": "23:00", "mission": "deployment"})").contains("return"));
}

TEST_CASE("flight: a value on a half rounds up, though doubles fall just short of it") {
    // √(10 × 25,215 / 15,000) is 4.1, and 10 + 350,000 × 4.1 / 80 is 17,947.5.
    CHECK(flight(R"({"to": "1:238:1", "ships": {"203": 1}, "research": {"115": 10}, "speed_percent": 80})")
              ["seconds"] == 17'948);
    // √(10 × 18,375 / 15,000) is 3.5, and 50 × 50 × 18,375 / 35,000 × 1.4^2 is 2,572.5.
    CHECK(flight(R"({"to": "1:166:1", "ships": {"203": 50}, "research": {"115": 10}, "speed_percent": 40})")
              ["fuel"] == 2573);
    CHECK(flight(R"({"ships": {"203": 1}, "research": {"114": 3}})")["cargo"] == 28'750);
}

TEST_CASE("flight: each mission flies at its own one of the three speeds") {
    const std::pair<std::string, int> missions[] = {
        {"transport", 2}, {"deployment", 2}, {"colonisation", 2}, {"expedition", 2},      {"acs_defence", 1},
        {"attack", 4},    {"espionage", 4},  {"recycling", 4},    {"moon_destruction", 4}};
    for (const auto& mission : missions) {
        CAPTURE(mission.first);
        CHECK(flight(R"({"fleet_speed": 2, "war_fleet_speed": 4, "holding_fleet_speed": 1, "mission": ")" +
                     mission.first + "\"}")["seconds"] == 4972 / mission.second);
    }
    // 10 + 350 × √(1,005,000 / 310).
    CHECK(
        flight(
            R"({"ships": {"214": 1}, "fleet_speed": 5, "mission": "moon_destruction", "fixed_moon_speed": true})")
            ["seconds"] == 19'938);
    CHECK(flight(R"({"ships": {}, "known_speed": 5000})")["seconds"] == 4972);
}

TEST_CASE("flight: bonuses are shares of the base value, for those whom they concern") {
    CHECK(flight(R"({"class": "collector", "lifeform_class_percent": 20, "alliance_class": "traders"})")
              ["speed"] == 11'500);
    CHECK(flight(R"({"class": "general"})")["speed"] == 5000);
    CHECK(flight(R"({"class": "general", "ships": {"214": 1}})")["speed"] == 100);
    CHECK(flight(R"({"alliance_class": "warriors"})")["speed"] == 5000);
    CHECK(flight(R"({"alliance_class": "warriors", "to_ally": true})")["speed"] == 5500);
    CHECK(flight(R"({"alliance_class": "researchers", "mission": "expedition"})")["speed"] == 5500);
    CHECK(flight(R"({"class": "general", "ships": {"206": 1}, "hold_hours": 10})")["holding_fuel"] == 225);
    CHECK(flight(R"({"ships": {"210": 1}, "hold_hours": 1})")["holding_fuel"] == 1);
    CHECK(
        flight(
            R"({"ruleset": "classic", "class": "collector", "ships": {"209": 1}, "research": {"117": 17, "118": 15}})")
            ["speed"] == 2000);
}

TEST_CASE("flight: classic fuel takes up the hold, and probes carry only their own") {
    CHECK(flight(R"({"ruleset": "classic", "ships": {"203": 1}, "research": {"114": 8}})")["free_cargo"] ==
          25'000 - 7);
    CHECK(flight(R"({"ruleset": "classic", "ships": {"210": 9}})")["cargo"] == 0);
    CHECK_FALSE(warns(R"({"ruleset": "classic", "ships": {"210": 1}, "to": "2:1:1"})", "cannot take off"));
    CHECK(warns(R"({"ruleset": "classic", "ships": {"210": 1}, "to": "4:1:1"})", "cannot take off"));
    CHECK(warns(R"({"ruleset": "classic", "ships": {"210": 1000, "213": 1}, "to": "2:1:1"})",
                "cannot take off"));
}

TEST_CASE("flight: an expedition that the game would not send gets a warning") {
    const char* stays = "at least 1 hour";
    CHECK(warns(R"({"mission": "expedition", "research": {"124": 3}})", stays));
    CHECK(warns(R"({"mission": "expedition", "research": {"124": 3}, "hold_hours": 4})", stays));
    CHECK_FALSE(warns(R"({"mission": "expedition", "research": {"124": 3}, "hold_hours": 3})", stays));
    CHECK(warns(R"({"mission": "expedition"})", "position 16"));
}

TEST_CASE("flight: a mission without its ship gets a warning") {
    CHECK(warns(R"({"mission": "recycling"})", "one Recycler"));
    CHECK(warns(R"({"mission": "espionage"})", "one Espionage Probe"));
    CHECK(warns(R"({"mission": "colonisation"})", "one Colony Ship"));
    CHECK(warns(R"({"mission": "moon_destruction"})", "one Deathstar"));
    CHECK_FALSE(warns(R"({"mission": "recycling", "ships": {"209": 1}})", "at least one"));
    CHECK_FALSE(warns(R"({"mission": "recycling", "ships": {"219": 1}, "to": "1:1:16"})", "at least one"));
    CHECK_FALSE(warns(R"({"mission": "recycling", "ships": {}, "known_speed": 2000})", "at least one"));
}

TEST_CASE("flight: solving for the throttle tries a General's fives, and nobody else's") {
    // 10 + 35000 / p × √(1000 × 1005 / 5000) is 9,934 s at 50 % and 9,032 s at 55 %.
    const auto slowest = [](const char* player_class) {
        Json scenario = *parse_json(R"({"calculator": "ogame.flight",
            "inputs": {"from": "1:1:1", "to": "1:1:2", "ships": {"202": 1}},
            "solve": {"input": "speed_percent", "result": "seconds", "at_most": 9500}})");
        scenario["inputs"]["class"] = player_class;
        const auto solve = start_solve(scenario, Registry{{&game()}}).value();
        run_to_end(*solve);
        return solve->found().value_or(Point{}).x;
    };
    CHECK(slowest("general") == 55);
    CHECK(slowest("none") == 60);
}

TEST_CASE("flight: refusals name the input") {
    CHECK(refusal(R"({"ships": {"202": 1, "212": 1}})") == "ships.212");
    CHECK(refusal(R"({"ships": {"217": 1}})") == "ships.217");
    CHECK(refusal(R"({"ruleset": "classic", "ships": {"219": 1}})") == "ships.219");
    CHECK(refusal(R"({"ships": {}})") == "ships");
    CHECK(refusal(R"({"ships": {"214": 1000000000000}})") == "ships");
    CHECK(refusal(R"({"to": "10:1:1"})") == "to");
    CHECK(refusal(R"({"to": "1:1:17"})") == "to");
    CHECK(refusal(R"({"from": "1:51:1", "systems": 50})") == "from");
    CHECK(refusal(R"({"speed_percent": 95})") == "speed_percent");
    CHECK(refusal(R"({"speed_percent": 95, "class": "general"})").empty());
    CHECK(refusal(R"({"departure": "soon"})") == "departure");
    CHECK(refusal(R"({"recall_at": "08:10"})") == "departure");
    CHECK(refusal(R"({"departure": "2026-05-02 08:00", "recall_at": "2026-05-01 08:10"})") == "recall_at");
    CHECK(refusal(R"({"time_zone": "Atlantis"})") == "time_zone");
}

} // namespace
} // namespace vzorce::ogame::flight_test
