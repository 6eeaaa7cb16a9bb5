#include "core/calculator/answer_json.h"
#include "core/calculator/scenario.h"
#include "core/calculator/values.h"
#include "games/ogame/game.h"
#include "support/ask.h"
#include "support/statistics.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace vzorce::ogame::battle_calculator_test {
namespace {

using namespace test;

Json results(const Json& inputs) {
    return results_of(game(), "ogame.battle", inputs.dump());
}

std::string refusal(const Json& inputs) {
    return refusal_of(game(), "ogame.battle", inputs.dump());
}

Json bench_battle(std::string_view name) {
    const std::vector<Json> battles = read_scenarios("cases/battles_bench.jsonl");
    return (*std::ranges::find_if(
        battles, [&](const Json& battle) { return text_of(battle["name"]) == name; }))["inputs"];
}

Scenario scenario_of(const Json& inputs) {
    return *read_scenario({{"calculator", "ogame.battle"}, {"inputs", inputs}}, {{&game()}});
}

/// The inputs after the answer's button with this label is pressed.
Json after_action(const Json& inputs, Text label) {
    Scenario scenario = scenario_of(inputs);
    const Answer answer = calculate(*scenario.calculator, scenario.inputs);
    const auto action =
        std::ranges::find(answer.actions(), label, [](const Action& one) { return one.label.text; });
    REQUIRE(action != answer.actions().end());
    for (const Change& change : action->changes) {
        scenario.inputs.set_value(*change.input, change.value);
    }
    return write_inputs(scenario.inputs);
}

void check_same_spread(const Json& ours, double our_runs, const Json& theirs, double their_runs) {
    const double deviation = std::max(ours["sd"].get<double>(), theirs["sd"].get<double>());
    const double error = deviation * std::sqrt(1 / our_runs + 1 / their_runs);
    CHECK(std::abs(ours["mean"].get<double>() - theirs["mean"].get<double>()) <= misfit * error);
    if (theirs["mean"] > 5) { // The spread of rare survivors is itself too uncertain
        CHECK(std::abs(ours["sd"].get<double>() - theirs["sd"].get<double>()) <= misfit * error);
    }
}

TEST_CASE("the simulator agrees with other simulators, given their rules") {
    for (Json row : read_scenarios("cases/battles_peers.jsonl")) {
        const Json& peer = row["peer"];
        const std::string name = row["name"].get<std::string>() + " by " + peer["name"].get<std::string>();
        CAPTURE(name);
        const double their_runs = peer["runs"];
        const double our_runs = std::min(their_runs, 4000.0);
        row["inputs"]["runs"] = our_runs;
        const Json ours = results(row["inputs"]);

        const auto wins = [](const Json& figures) {
            const double share = figures["attacker_wins_percent"].get<double>() / 100;
            return Json{{"mean", share}, {"sd", std::sqrt(share * (1 - share))}};
        };
        check_same_spread(wins(ours), our_runs, wins(peer), their_runs);
        check_same_spread(ours["rounds"], our_runs, peer["rounds"], their_runs);
        REQUIRE(ours["survivors"].flatten().size() == peer["survivors"].flatten().size());
        for (const auto& side : peer["survivors"].items()) {
            for (std::size_t fleet = 0; fleet < side.value().size(); ++fleet) {
                for (const auto& unit : side.value()[fleet].items()) {
                    CAPTURE(unit.key());
                    check_same_spread(ours["survivors"][side.key()][fleet][unit.key()], our_runs,
                                      unit.value(), their_runs);
                }
            }
        }
    }
}

TEST_CASE("a seed gives the same digits on every platform") {
    // A fingerprint, taken from this engine. Only a deliberate change to its draws may move it.
    const auto fingerprint = [](std::string_view name, int runs) {
        Json inputs = bench_battle(name);
        inputs["runs"] = runs;
        inputs["seed"] = 7;
        return hash_name(results(inputs)["survivors"].dump()) % 1'000'000;
    };
    CHECK(fingerprint("C", 500) == 29425);
    CHECK(fingerprint("M", 10) == 340224);
    CHECK(fingerprint("LU", 2) == 467379);
}

TEST_CASE(
    "slices give the same answer from other copies of the job, in any order, and another seed another") {
    Json inputs = bench_battle("S");
    inputs["runs"] = 700;
    const Scenario scenario = scenario_of(inputs);
    const auto job = *scenario.calculator->start(scenario.inputs);
    SliceQueue dispatch(*job);
    std::vector<Slice> slices;
    while (const std::optional<Slice> slice = dispatch.take()) {
        slices.insert(slices.begin(), *slice);
    }
    REQUIRE(slices.size() > 2);
    for (const Slice& slice : slices) {
        dispatch.deliver(
            slice.number,
            (*scenario.calculator->start(scenario.inputs))->work(*slice.stage_input, slice.number));
    }
    CHECK(job->progress() == 1);
    const Json scattered =
        write_answer(*scenario.calculator, report(*job, scenario.inputs), default_language)["results"];
    CHECK(scattered == results(inputs));
    inputs["seed"] = 1;
    CHECK(scattered != results(inputs));
}

const Json sure_raid =
    Json::parse(R"({"runs": 20, "metal": 100000, "crystal": 40000, "from": "3:22:1", "to": "3:22:2",
    "attackers": [{"research": {"109": 3}, "ships": {"203": 4, "207": 50}}],
    "defenders": [{"research": {"110": 2}, "ships": {"202": 3, "212": 200}}]})");

TEST_CASE("a sure raid pays its plunder and debris, less its fuel") {
    const Json answer = results(sure_raid);
    const Json flight = results_of(game(), "ogame.flight",
                                   R"({"from": "3:22:1", "to": "3:22:2", "ships": {"203": 4, "207": 50}})");
    CHECK(answer["attacker_wins_percent"] == 100);
    CHECK(answer["plunder"] == 70'000);
    CHECK(answer["debris"] == 3600 + 120'000);
    CHECK(answer["recyclers"] == 7);
    CHECK(answer["moon_percent"] == 1);
    CHECK(answer["fuel"] == flight["fuel"]);
    CHECK(answer["profit"] == 70'000 + 123'600 - flight["fuel"].get<int>());
    CHECK(answer["bad_profit"] == answer["good_profit"]);
}

TEST_CASE("the three chances add up, and the profit lies between its bad and good cases") {
    const Json answer = results(bench_battle("C"));
    CHECK(answer["runs"] == 10'000);
    CHECK(answer["attacker_wins_percent"].get<double>() + answer["defender_wins_percent"].get<double>() +
              answer["draws_percent"].get<double>() ==
          doctest::Approx(100));
    CHECK(answer["bad_profit"] < answer["profit"]);
    CHECK(answer["profit"] < answer["good_profit"]);
}

TEST_CASE("an empty planet falls without a round") {
    const Json answer = results(Json::parse(
        R"({"runs": 3, "metal": 9000, "attackers": [{"ships": {"202": 1}}], "defenders": [{}]})"));
    CHECK(answer["rounds"] == Json{{"mean", 0}, {"sd", 0}});
    CHECK(answer["plunder"] == 4500);
    CHECK(answer["survivors"]["defenders"] == Json::array({Json::object()}));
    CHECK(results(Json::object())["draws_percent"] == 100);
}

TEST_CASE("missiles fall first, and the next wave meets what they and the battle leave") {
    const Json inputs =
        Json::parse(R"({"runs": 5, "missiles": 3, "missile_target": 402, "repair_percent": 100, "metal": 8000,
        "attackers": [{"ships": {"214": 5}}],
        "defenders": [{"ships": {"204": 7}}, {"defence": {"401": 30, "402": 50, "502": 2, "503": 4}}]})");
    // One missile gets through, and destroys 60 hulls of 200.
    const Json next = after_action(inputs, "ogame.battle.action.next_wave"_t);
    CHECK(next["defenders"][1]["defence"] == Json{{"401", 20}, {"503", 4}});
    CHECK(next["defenders"][0].value("ships", Json::object()).empty());
    CHECK(next["metal"] == 4000);
    CHECK_FALSE(next.contains("missiles"));
    CHECK(results(inputs)["defender_losses"] == 28'000 + 120'000 + 20'000);
}

TEST_CASE("survivors carry into a next wave") {
    const Json inputs = bench_battle("S");
    CHECK(after_action(inputs, "ogame.battle.action.survivors"_t)["attackers"][0]["ships"] ==
          Json{{"203", 13}, {"206", 76}});
}

TEST_CASE("swapping sides takes each player's research along, and leaves behind what cannot fly") {
    const Json swapped = after_action(sure_raid, "ogame.battle.action.swap"_t);
    CHECK(swapped["attackers"][0]["ships"] == Json{{"202", 3}});
    CHECK(swapped["attackers"][0]["research"] == Json{{"110", 2}});
    CHECK(swapped["defenders"][0]["ships"] == sure_raid["attackers"][0]["ships"]);
}

TEST_CASE("a fleet has the account's research only if it is mine, or once that is copied") {
    Json inputs = bench_battle("C");
    inputs["runs"] = 200;
    const Json expected = results(inputs);
    inputs["research"] = inputs["attackers"][0]["research"];
    inputs["attackers"][0].erase("research");
    CHECK(results(inputs)["attacker_wins_percent"] < expected["attacker_wins_percent"]);
    CHECK(results(after_action(inputs, "ogame.battle.action.fill"_t)) == expected);
    inputs["attackers"][0]["mine"] = true;
    CHECK(results(inputs) == expected);
}

TEST_CASE("a battle beyond the limits is refused at the input that breaks them") {
    const auto with = [](Json inputs, const char* pointer, const Json& value) {
        inputs[Json::json_pointer(pointer)] = value;
        return inputs;
    };
    CHECK(refusal(with(bench_battle("X"), "/runs", 1'000'000)) == "runs");
    CHECK(refusal(with(sure_raid, "/runs", 1'000'001)) == "runs");
    CHECK(refusal(with(sure_raid, "/defenders/0/ships/212", 1'000'000'000)) == "defenders.0.ships.212");
    CHECK(refusal(with(with(sure_raid, "/ruleset", "classic"), "/attackers/0/ships/218", 1)) ==
          "attackers.0.ships.218");
    CHECK(refusal(with(sure_raid, "/attackers/0/from", "10:1:1")) == "attackers.0.from");
    CHECK(refusal(with(sure_raid, "/speed_percent", 55)) == "speed_percent");
    CHECK(
        refusal(with(sure_raid, "/attackers/0", Json::parse(R"({"ships": {"214": 1}, "research": {"111": 200},
        "lifeform_hull_percent": {"214": 500}})"))) == "attackers.0.ships.214");

    Json fragmented;
    for (int fleet = 0; fleet < 32; ++fleet) {
        const Json bonus{{"213", fleet + 0.37}, {"218", fleet + 0.59}};
        fragmented[fleet < 16 ? "attackers" : "defenders"].push_back(
            {{"ships", {{"213", 5'000'000}, {"218", 5'000'000}}},
             {"lifeform_weapon_percent", bonus},
             {"lifeform_shield_percent", bonus}});
    }
    CHECK(refusal(fragmented) == "attackers");
}

} // namespace
} // namespace vzorce::ogame::battle_calculator_test
