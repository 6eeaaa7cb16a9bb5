#include "core/account/projection.h"
#include "core/calculator/scenario.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/game.h"
#include "games/ogame/rules/fleet/distance.h"
#include "games/ogame/rules/fleet/fleet_save.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>
#include <tuple>

namespace vzorce::ogame::fleet_save_test {
namespace {

/// The fuel, the distance from the wanted time, the flight distance and the throttle.
using Found = std::tuple<Amount, Seconds, Amount, int>;

struct BruteForce {
    std::set<Found> found;
    Seconds nearest_miss = saturated_duration;
};

std::vector<Place> every_target(const FleetSaveRequest& request, const Universe& universe) {
    const bool expedition = request.mission == Mission::Expedition;
    std::vector<Place> places;
    for (int galaxy = 1; galaxy <= universe.galaxies; ++galaxy) {
        for (int system = 1; system <= universe.systems; ++system) {
            for (int position = expedition ? 16 : 1; position <= (expedition ? 16 : 15); ++position) {
                places.push_back({galaxy, system, position});
            }
        }
    }
    if (request.mission == Mission::Attack) {
        std::erase(places, request.from);
    }
    return places;
}

BruteForce try_everything(const Flight& flight, const FleetSaveRequest& request, const Universe& universe,
                          int step, Seconds holding) {
    BruteForce result;
    for (const Place to : every_target(request, universe)) {
        const Amount distance = distance_between(request.from, to, universe);
        for (int throttle = step; throttle <= 100; throttle += step) {
            const Trip trip = flight.trip(distance, throttle);
            const Seconds miss = std::chrono::abs(
                (request.one_way ? trip.seconds : 2 * trip.seconds + holding) - request.away);
            result.nearest_miss = std::min(result.nearest_miss, miss);
            if (miss <= request.tolerance) {
                result.found.insert({trip.fuel, miss, distance, throttle});
            }
        }
    }
    return result;
}

TEST_CASE("fleet save: agrees with trying every place of a small universe") {
    constexpr Mission missions[] = {Mission::Transport, Mission::Attack, Mission::Expedition};
    std::size_t options_seen = 0;
    for (int round = 0; round < 24; ++round) {
        CAPTURE(round);
        const bool classic = round % 4 == 3;
        const Universe universe{.ruleset = classic ? Ruleset::Classic : Ruleset::Current,
                                .war_fleet_speed = 2,
                                .galaxies = 3,
                                .systems = 8 + round % 2,
                                .circular_galaxies = round % 5 < 2,
                                .circular_systems = round % 7 < 4};
        const bool general = round % 4 == 1;
        const Account account{.research = {{id::combustion_drive, round % 9}},
                              .player_class = general ? PlayerClass::General : PlayerClass::None};
        const Mission mission = missions[round % 3];
        const Amount hours = mission == Mission::Expedition ? 1 : 0;
        const Flight flight({{id::large_cargo, 1 + 7 * round}, {id::cruiser, round}}, universe, account,
                            {.mission = mission, .hold_hours = hours});
        FleetSaveRequest request{.from = {1 + round % 3, 1 + round * 5 % 8, 1 + round * 4 % 15},
                                 .mission = mission,
                                 .away = 9000s + 1100s * round,
                                 .tolerance = 150s * round,
                                 .one_way = round % 5 == 4,
                                 .max_options = 10'000};

        const BruteForce expected =
            try_everything(flight, request, universe, general ? 5 : 10, 3600s * hours);
        const FleetSavePlan plan = plan_fleet_save(flight, request, universe, account);
        std::vector<Found> listed;
        listed.reserve(plan.options.size());
        for (const FleetSaveOption& option : plan.options) {
            listed.emplace_back(option.trip.fuel, std::chrono::abs(option.late),
                                distance_between(request.from, option.to, universe), option.throttle);
        }
        CHECK(std::set(listed.begin(), listed.end()) == expected.found);
        CHECK(std::ranges::is_sorted(listed, {}, [](const Found& found) {
            return std::pair(std::get<0>(found), std::get<1>(found));
        }));
        CHECK(plan.nearest_miss == expected.nearest_miss);
        options_seen += listed.size();

        request.max_options = 3;
        const FleetSavePlan shorter = plan_fleet_save(flight, request, universe, account);
        CHECK(shorter.matches == std::ssize(listed));
        REQUIRE(shorter.options.size() == std::min<std::size_t>(3, listed.size()));
        CHECK(std::ranges::equal(shorter.options, std::span(plan.options).first(shorter.options.size()), {},
                                 &FleetSaveOption::to, &FleetSaveOption::to));
    }
    CHECK(options_seen > 200);
}

Json scenario_with(std::string_view changes) {
    Json inputs{{"from", "3:222:8"},
                {"ships", {{"203", 100}}},
                {"research", {{"115", 10}}},
                {"departure", "23:00"},
                {"back_at", "07:30"}};
    inputs.update(*parse_json(changes));
    return {{"calculator", "ogame.fleet_save"}, {"inputs", inputs}};
}

Json save(std::string_view changes) {
    return test::ask(game(), scenario_with(changes));
}

TEST_CASE("fleet save: the night is as long as the clocks make it") {
    const Json spring = save(
        R"({"departure": "", "now": "2026-03-28T22:00:00Z", "time_zone": "Europe/Prague", "tolerance": "2min"})");
    CHECK(std::abs(spring["results"]["away_seconds"].get<Amount>() - 27'000) <= 120);
    CHECK(spring["results"]["recall"] == "2026-03-29 03:45:00 UTC+02:00");
    CHECK(text_of(spring["results"]["landing"]).starts_with("2026-03-29 07:"));
    const Json autumn = save(
        R"({"departure": "", "now": "2026-10-24T21:00:00Z", "time_zone": "Europe/Prague", "tolerance": "2min"})");
    CHECK(std::abs(autumn["results"]["away_seconds"].get<Amount>() - 34'200) <= 120);
    CHECK(autumn["results"]["recall"] == "2026-10-25 02:45:00 UTC+01:00");
}

TEST_CASE("fleet save: a row opens the flight that it promises") {
    const Registry registry{{&game()}};
    const auto plan = read_scenario(scenario_with(R"({"mission": "expedition", "hold_hours": 2})"), registry);
    REQUIRE(plan);
    const Answer answer = calculate(*plan->calculator, plan->inputs);
    const Action& action = *std::get<Table>(answer.figures().front()).rows.front().action;

    auto opened = read_scenario(
        *parse_json(R"({"calculator": "ogame.flight", "inputs": {"from": "3:222:8", "to": "1:1:1",
        "research": {"115": 10}}})"),
        registry);
    REQUIRE(opened);
    CHECK(action.calculator == opened->calculator->id);
    for (const Change& change : action.changes) {
        opened->inputs.set_value(*change.input, change.value);
    }
    const Answer flight = calculate(*opened->calculator, opened->inputs);
    CHECK(flight.find("round_trip_seconds")->value.number() == answer.find("away_seconds")->value.number());
    CHECK(*flight.find("fuel")->value.number() + *flight.find("holding_fuel")->value.number() ==
          *answer.find("fuel")->value.number());
}

TEST_CASE("fleet save: says when nothing fits") {
    const auto warnings = [](std::string_view changes) {
        return write_json(member(save(changes), "warnings"));
    };
    CHECK(save(R"({"back_at": "+1min", "tolerance": 0})")["results"]["matches"] == 0);
    // To its own moon and back takes 2 × round(10 + 350 × √(5,000 / 15,000)) = 424 seconds.
    CHECK(warnings(R"({"back_at": "+1min", "tolerance": 0})").find("6m 4s") != std::string::npos);
    CHECK(warnings(R"({"ships": {"204": 100}, "mission": "expedition", "hold_hours": 30, "back_at": "+40h"})")
              .find("cannot take off") != std::string::npos);
    CHECK(warnings(R"({"mission": "recycling"})").find("one Recycler") != std::string::npos);
    CHECK(warnings(R"({"to": "3:222:8"})").find("too near") != std::string::npos);
    CHECK(warnings(R"({"to": "3:230:8"})").find("too near") == std::string::npos);
}

TEST_CASE("fleet save: refusals name the input") {
    CHECK(save(R"({"departure": ""})")["error"]["input"] == "departure");
    CHECK(save(R"({"back_at": ""})")["error"]["input"] == "back_at");
    CHECK(save(R"({"back_at": "morning"})")["error"]["input"] == "back_at");
    CHECK(save(R"({"ships": {"212": 4}})")["error"]["input"] == "ships.212");
    CHECK(save(R"({"ships": {}})")["error"]["input"] == "ships");
    CHECK(save(R"({"systems": 200})")["error"]["input"] == "from");
}

/// What the page gets from an account with a planet at 3:222:8 and these other planets or moons.
Json inputs_with(const Json& others, const char* mission) {
    Json values = *parse_json(R"({"planets": {"1": {"coordinates": "3:222:8", "ships": {"203": 100}}}})");
    values["planets"].update(others);
    ParsedAccount account(*game().account);
    account.update(values);
    const Json page{
        {"mission", mission}, {"departure", "23:00"}, {"back_at", "07:30"}, {"tolerance", "480h"}};
    return project(*Registry{{&game()}}.find("ogame.fleet_save"), account, {}, page, {}).inputs;
}

std::set<std::string> destinations_of(const Json& inputs) {
    const Json answer = test::ask(game(), "ogame.fleet_save", write_json(inputs));
    REQUIRE(answer.contains("results"));
    std::set<std::string> places;
    for (const Json& table : member(answer, "tables")) {
        for (const Json& row : table["rows"]) {
            if (table["title"] == "Cheapest first") {
                places.emplace(text_of(row[0]));
            }
        }
    }
    return places;
}

TEST_CASE("fleet save: a deployment flies only to the player's own planets and moons") {
    using Places = std::set<std::string>;
    Json others = *parse_json(R"({"2": {"coordinates": "3:230:4"}, "3": {"coordinates": "4:1:1"}, "4": {}})");
    CHECK(destinations_of(inputs_with(others, "deployment")) == Places{"3:230:4", "4:1:1"});
    others["5"] = {{"coordinates", "3:222:8"}, {"moon", true}};
    CHECK(destinations_of(inputs_with(others, "deployment")) == Places{"3:222:8", "3:230:4", "4:1:1"});
    CHECK(!inputs_with(others, "transport").contains("own_places"));

    Json alone = inputs_with(Json::object(), "deployment");
    CHECK(destinations_of(alone).empty());
    CHECK(text_of(test::ask(game(), "ogame.fleet_save", write_json(alone))["warnings"][0])
              .starts_with("A deployment flies only"));
    alone["to"] = "3:240:2";
    CHECK(destinations_of(alone) == Places{"3:240:2"});
}

TEST_CASE(
    "fleet save: a deployment that cannot land on time is recalled from the nearest place that is far enough") {
    // At 10 % a Large Cargo takes 10 + 35,000 ×  √(10 d / 7,500) s: 2,868 s to the moon, 11 h to the next
    // planet.
    const Json found =
        test::results_of(game(), "ogame.fleet_save", R"({"from": "1:1:1", "mission": "deployment",
        "ships": {"203": 10}, "departure": "23:00", "back_at": "7:00", "own_places": [{"coordinates": "1:1:1"},
        {"coordinates": "1:1:1"}, {"coordinates": "1:1:2"}, {"coordinates": "5:1:1"}]})");
    CHECK(found["matches"] == 0);
    CHECK(found["to"] == "1:1:2");
    CHECK(found["speed_percent"] == 10);
    CHECK(text_of(found["recall"]).starts_with("03:00:00"));
    CHECK(found["away_seconds"] == 8 * 3600);
}

TEST_CASE("fleet save: an expedition holds for at least an hour, and a transport for none") {
    const Json unsaid = save(R"({"mission": "expedition"})");
    CHECK(unsaid["results"] == save(R"({"mission": "expedition", "hold_hours": 1})")["results"]);
    CHECK(unsaid["results"] != save(R"({"mission": "expedition", "hold_hours": 2})")["results"]);
    CHECK(write_json(unsaid["notes"]).find("at least 1 hour") != std::string::npos);
    CHECK(save(R"({"mission": "transport", "hold_hours": 2})")["results"] ==
          save(R"({"mission": "transport"})")["results"]);
}

TEST_CASE("a fleet save does not count the skipped systems on its way") {
    const auto away = [](const char* to, const char* skipped) {
        const Json inputs{{"from", "1:10:8"},
                          {"to", to},
                          {"mission", "deployment"},
                          {"ships", {{"203", 1}}},
                          {"departure", "0:00"},
                          {"back_at", "+1h"},
                          {"tolerance", 100'000},
                          {"circular_systems", true},
                          {"empty_systems", Json::parse(skipped)}};
        return test::results_of(game(), "ogame.fleet_save", inputs.dump())["away_seconds"];
    };
    CHECK(away("1:20:8", "[5, 12, 13, 13, 20, 25]") == away("1:18:8", "[]"));
    CHECK(away("1:495:8", "[5, 12, 498]") == away("1:22:8", "[]"));
    CHECK(away("1:20:8", "[]") != away("1:18:8", "[]"));
}

TEST_CASE("a fleet save offers the player's planets and moons as the place to deploy to") {
    ParsedAccount account(*game().account);
    account.update(parse_trusted(game().account->example));
    const Input& to = *Registry{{&game()}}.find("ogame.fleet_save")->form.find_field("to")->input;
    CHECK(game().account->offers_for(to, account.inputs()).offers.size() == 7);
}

} // namespace
} // namespace vzorce::ogame::fleet_save_test
