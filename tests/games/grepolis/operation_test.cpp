#include "core/calculator/scenario.h"
#include "games/grepolis/game.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::grepolis::operation_test {
namespace {

constexpr Amount noon = 1'772'366'400; // 2026-03-01 12:00 UTC
// Alpha is 1,280 pixels from the target, and Beta 2,560.
constexpr Amount alpha_seconds = 50 * 1280 / 8 + 900;
constexpr Amount beta_seconds = 50 * 2560 * 100 / (13 * 115) + 900;

Json scenario_with(std::string_view changes) {
    Json inputs = Json::parse(R"({"now": "2026-03-01T06:00:00Z", "arrival": "12:00",
        "to_x": 500, "to_y": 500, "to_island_type": 1, "to_slot": 0,
        "towns": [{"name": "Alpha", "x": 506, "y": 508, "island_type": 1, "slot": 0, "town_id": 77,
                   "units": {"slinger": 26, "transport_boat": 1}},
                  {"name": "Béta", "x": 512, "y": 516, "island_type": 1, "slot": 0, "lighthouse": true,
                   "units": {"light_ship": 5}}],
        "commands": [{"town": "Alpha"}, {"town": "beta"}]})");
    inputs.merge_patch(Json::parse(changes));
    return {{"calculator", "grepolis.operation"}, {"inputs", inputs}};
}

Json plan(std::string_view changes) {
    return test::ask(game(), scenario_with(changes));
}

bool mentions(const Json& json, std::string_view text) {
    return write_json(json).find(text) != std::string::npos;
}

TEST_CASE("each command leaves its travel time before the arrival, the earliest first") {
    Json results = plan("{}")["results"];
    CHECK(
        results["departures"][0] ==
        Json{{"command", 2}, {"seconds", beta_seconds}, {"leaves", noon - beta_seconds}, {"arrives", noon}});
    CHECK(results["departures"][1]["leaves"] == noon - alpha_seconds);
    CHECK(results["countdown_seconds"] == 6 * seconds_per_hour - beta_seconds);
    CHECK(results["late_commands"] == 0);
}

TEST_CASE("commands arrive in the order of the list, unless one has its own delay") {
    Json departures =
        plan(R"({"gap_seconds": 30, "commands": [{"travel_seconds": 3000}, {"travel_seconds": 2000},
        {"travel_seconds": 1000, "delay_seconds": 5}]})")["results"]["departures"];
    CHECK(departures[0]["arrives"] == noon);
    CHECK(departures[1]["arrives"] == noon + 30);
    CHECK(departures[2]["leaves"] == noon + 5 - 1000);
}

TEST_CASE("a gap that the random shift can close is warned of") {
    CHECK(mentions(plan(R"({"gap_seconds": 20})")["warnings"], "swap"));
    CHECK_FALSE(mentions(plan(R"({"gap_seconds": 21})")["warnings"], "swap"));
    CHECK_FALSE(mentions(plan("{}")["warnings"], "swap"));
}

TEST_CASE("the countdown skips departures that have passed") {
    Json results = plan(R"({"now": "2026-03-01T09:30:00Z"})")["results"];
    CHECK(results["late_commands"] == 1);
    CHECK(results["countdown_seconds"] == 9000 - alpha_seconds);
}

TEST_CASE("with no arrival the plan is the soonest, which a button fixes") {
    auto scenario =
        *read_scenario(scenario_with(R"({"arrival": null, "time_zone": "Europe/Bratislava"})"), {{&game()}});
    const auto countdown = [&] {
        return calculate(*scenario.calculator, scenario.inputs).find("countdown_seconds")->value.number();
    };
    CHECK(countdown() == 300);
    const Change change = calculate(*scenario.calculator, scenario.inputs).actions().back().changes.at(0);
    CHECK(std::get<std::string>(change.value) == "2026-03-01 09:42:41 UTC+01:00");
    scenario.inputs.set_value(*change.input, change.value);
    CHECK(countdown() == 300);
}

TEST_CASE("an attack meets the night if the shift can move it there, and support never does") {
    const auto at_night = [](const std::string& arrival, const std::string& more = "") {
        return plan(R"({"night_start_hour": 23, "night_end_hour": 7, "arrival": "2026-03-05 )" + arrival +
                    '"' + more + '}')["results"]["night_attacks"];
    };
    CHECK(at_night("22:59:49") == 0);
    CHECK(at_night("22:59:50") == 2);
    CHECK(at_night("03:00") == 2);
    CHECK(at_night("07:00:09") == 2);
    CHECK(at_night("07:00:10") == 0);
    CHECK(at_night("07:00:10", R"(, "time_zone": "UTC+3")") == 0);
    CHECK(at_night("03:00", R"(, "commands": [{"town": "1", "support": true}])") == 0);
}

TEST_CASE("a command gets the transports that it lacks, and cannot send more than its town has") {
    Json answer = plan(R"({"commands": [{"town": "Alpha", "attackers": {"slinger": 20}},
                                        {"town": "Alpha", "attackers": {"slinger": 20}}]})");
    CHECK(answer["results"]["longest_seconds"] == alpha_seconds);
    CHECK(mentions(answer["warnings"], "1 more transport"));
    CHECK(mentions(answer["warnings"], "has only 26\u00a0×\u00a0Slinger"));
}

TEST_CASE("a command needs one town, with a place and an army") {
    const auto refusal = [](std::string_view changes) { return plan(changes)["error"]; };
    CHECK(mentions(refusal(R"({"commands": [{"town": "Alhpa"}]})"), "Alpha"));
    CHECK(refusal(R"({"commands": [{"town": "1"}, {"town": "3"}]})")["input"] == "commands.1.town");
    CHECK(refusal(R"({"towns": [{"name": "Alpha"}, {"name": "alpha"}]})")["input"] == "commands.0.town");
    CHECK(refusal(R"({"towns": [{"name": "Alpha"}]})")["input"] == "commands.0.attackers");
    CHECK(refusal(R"({"towns": [{"name": "Alpha", "units": {"bireme": 1}}]})")["input"] == "towns.0.x");
    CHECK(refusal(R"({"commands": []})")["input"] == "commands");
    CHECK(refusal(R"({"arrival": "soon"})")["input"] == "arrival");
}

TEST_CASE("a town is found by its forum code or by #number, whatever the others are called") {
    const auto longest = [](const std::string& reference) {
        return plan(R"({"to_x": 500, "to_y": 500, "to_island_type": 1, "to_slot": 0,
            "towns": [{"name": "2", "x": 500, "y": 500, "island_type": 1, "slot": 1},
                      {"town_id": 77, "x": 506, "y": 508, "island_type": 1, "slot": 0}],
            "commands": [{"attackers": {"bireme": 1}, "town": ")" +
                    reference + R"("}]})")["results"]["longest_seconds"];
    };
    CHECK(longest("[town]77[/town]") == 5166); // 50 × 1280 / 15 + 900
    CHECK(longest("#2") == 5166);
    CHECK(longest("2") == 1253); // 50 × 106 / 15 + 900
}

TEST_CASE("one island cannot have two types") {
    CHECK(plan(R"({"to_x": 500, "to_y": 500, "to_island_type": 2, "to_slot": 0,
        "towns": [{"x": 500, "y": 500, "island_type": 1, "slot": 1}],
        "commands": [{"attackers": {"bireme": 1}, "town": "1"}]})")["error"]["input"] == "to_island_type");
}

TEST_CASE("the forum code names a target that has no id") {
    const Json results = plan(R"({"to_town": "[b]Troy", "to_x": 512, "to_y": 495, "to_town_id": null,
        "commands": [{"town": "Ally", "travel_seconds": 60}]})")["results"];
    CHECK(text_of(results["forum_code"]).starts_with("Operation [\u200bb]Troy (512:495)\n"));
}

TEST_CASE("the forum code links towns and players, and keeps a player's text from becoming a tag") {
    Json results = plan(R"({"to_town_id": 123456, "to_player": "Bob[/player][img]",
        "commands": [{"town": "Alpha"}, {"town": "[b]{0}Ally", "travel_seconds": 60, "support": true}]})")
        ["results"];
    CHECK(
        std::string(text_of(results["forum_code"])) ==
        "Operation [town]123456[/town] [player]Bob[\u200b/player][\u200bimg][/player]\n"
        "[table]\n"
        "[**]Town[||]Command[||]Slowest unit[||]Leaves[||]Arrives[||]Army[/**]\n"
        "[*][town]77[/town][|]Attack[|]Transport Boat[|]2026-03-01 09:31:40 UTC[|]2026-03-01 12:00:00 UTC[|]26\u00a0×\u00a0Slinger, 1\u00a0×\u00a0Transport Boat[/*]\n"
        "[*][\u200bb]{0}Ally[|]Support[|][|]2026-03-01 11:59:00 UTC[|]2026-03-01 12:00:00 UTC[|][/*]\n"
        "[/table]");
}

} // namespace
} // namespace vzorce::grepolis::operation_test
