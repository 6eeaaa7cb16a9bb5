#include "core/calculator/scenario.h"
#include "games/ogame/battle/search/trials.h"
#include "games/ogame/battle/simulation.h"
#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/combat/battle_setup_reader.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/game.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <limits>
#include <string>

namespace vzorce::ogame::fleet_search_test {
namespace {

using namespace test;
using namespace battle;

const Json small_case = Json::parse(R"({"runs": 2000, "ships": {"203": 4, "205": 11, "206": 7},
    "defenders": [{"ships": {"204": 4}, "defence": {"401": 12, "403": 2}}],
    "metal": 90000, "crystal": 30000, "from": "1:1:1", "to": "2:1:1"})");

Json with(Json inputs, const char* name, const Json& value) {
    inputs[name] = value;
    return inputs;
}

Json search(const Json& inputs) {
    return results_of(game(), "ogame.fleet_search", inputs.dump());
}

Scenario scenario_of(const Json& inputs) {
    return *read_scenario({{"calculator", "ogame.fleet_search"}, {"inputs", inputs}}, {{&game()}});
}

struct Best {
    double profit = std::numeric_limits<double>::lowest();
    Amount cost_of_sure_win = max_amount;
};

/// Runs each of the 479 fleets of the small case.
Best by_brute_force() {
    constexpr int runs = 150;
    const BattleSetup setup = *read_search_setup(scenario_of(small_case).inputs);
    Best best;
    for (int number = 1; number < 5 * 12 * 8; ++number) {
        const Counts ships{
            {id::large_cargo, number % 5}, {id::heavy_fighter, number / 5 % 12}, {id::cruiser, number / 60}};
        const Simulation simulation(with_ships(setup, ships));
        SimulationRunner runner(simulation, 1);
        double profit = 0;
        int wins = 0;
        for (int run = 0; run < runs; ++run) {
            runner.run(run);
            profit += runner.result().profit[Attackers] / runs;
            wins += runner.verdict() == Verdict::AttackersWin ? 1 : 0;
        }
        if (trip_of(simulation.setup().fleets[Attackers][0], setup).fuel_fits()) {
            best.profit = std::max(best.profit, profit);
            if (wins >= runs * 0.95) {
                best.cost_of_sure_win =
                    std::min(best.cost_of_sure_win, total(price_of(ships, Ruleset::Current)));
            }
        }
    }
    return best;
}

TEST_CASE("the search does as well as trying every fleet") {
    const Best best = by_brute_force();
    // Brute force picks the luckiest of many estimates, so it is a little too hopeful.
    CHECK(search(small_case)["profit"].get<double>() == doctest::Approx(best.profit).epsilon(0.04));

    const Json cheapest = search(with(with(small_case, "goal", "cheapest_win"), "confidence_percent", 90));
    CHECK(cheapest["found"] == true);
    CHECK(cheapest["attacker_wins_percent"] >= 90);
    CHECK(cheapest["cost"] <= best.cost_of_sure_win);
}

TEST_CASE("against a large target, the cheapest win is sure enough and has little to spare") {
    const Json inputs = Json::parse(R"({"goal": "cheapest_win", "runs": 1000, "ships": {"206": 900},
        "defenders": [{"defence": {"401": 400, "402": 200, "404": 20}}]})");
    const auto wins_with = [&](double cruisers) {
        Json battle = with(with(inputs, "seed", 99), "attackers",
                           Json::array({{{"ships", {{"206", static_cast<int>(cruisers)}}}}}));
        battle.erase("goal");
        return results_of(game(), "ogame.battle", battle.dump())["attacker_wins_percent"].get<double>();
    };
    const auto cruisers = search(inputs)["ships"]["206"].get<double>();
    CHECK(wins_with(cruisers) > 93);
    CHECK(wins_with(0.97 * cruisers) < 95);
}

TEST_CASE("the winner's figures are the battle simulator's") {
    const Json found = search(small_case);
    Json inputs = small_case;
    inputs["attackers"] = Json::array({{{"ships", found["ships"]}}});
    const Json simulated = results_of(game(), "ogame.battle", inputs.dump());
    for (const char* name : {"profit", "attacker_wins_percent", "fuel", "runs"}) {
        CHECK(found[name] == simulated[name]);
    }
}

TEST_CASE("the search shows its progress, and calls its figures estimates until they are confirmed") {
    const Scenario scenario = scenario_of(with(small_case, "ships", {{"206", 7}}));
    const auto job = *scenario.calculator->start(scenario.inputs);
    const auto worker = *scenario.calculator->start(scenario.inputs);
    SliceQueue dispatch(*job);
    double progress = 0;
    while (const std::optional<Slice> slice = dispatch.take()) {
        dispatch.deliver(slice->number, worker->work(*slice->stage_input, slice->number));
        REQUIRE(job->progress() >= progress);
        progress = job->progress();
        const bool estimate =
            report(*job, scenario.inputs).find("profit")->remark->text == "ogame.fleet_search.estimate"_t;
        REQUIRE(estimate != dispatch.done());
    }
    CHECK(progress == 1);
}

TEST_CASE("a hopeless search says so") {
    const Json hopeless = with(with(small_case, "ships", {{"202", 2}}), "goal", "cheapest_win");
    CHECK(search(hopeless)["found"] == false);
    CHECK(ask(game(), "ogame.fleet_search", hopeless.dump()).contains("warnings"));

    const auto refusal = [](const Json& inputs) {
        return refusal_of(game(), "ogame.fleet_search", inputs.dump());
    };
    CHECK(refusal(with(small_case, "ships", {{"212", 5}})) == "ships");
    CHECK(refusal(with(with(small_case, "ships", {{"204", 5}}), "to", "9:1:1")) == "to");
}

bool says(const Json& inputs, const char* where, std::string_view words) {
    return write_json(member(ask(game(), "ogame.fleet_search", inputs.dump()), where)).find(words) !=
           std::string::npos;
}

TEST_CASE("the cheapest win on an empty planet brings the loot") {
    // Half of the metal can be taken. A Large Cargo holds 25,000 for 12,000, and a small one 5,000 for 4,000.
    const Json empty =
        Json::parse(R"({"goal": "cheapest_win", "runs": 100, "defenders": [{}], "metal": 210000,
        "ships": {"202": 50, "203": 20, "204": 30, "210": 5}})");
    const Json found = search(empty);
    CHECK(found["plunder"] == 105'000);
    CHECK(found["ships"] == Json{{"202", 1}, {"203", 4}});

    const Json too_few = with(empty, "ships", {{"203", 2}, {"210", 5}});
    CHECK(search(too_few)["ships"] == Json{{"203", 2}});
    CHECK(says(too_few, "warnings", "room for 50,000 of 105,000"));
}

TEST_CASE("a search and a battle say what their profit leaves out") {
    const Json cheapest = with(with(small_case, "goal", "cheapest_win"), "metal", 9'000'000);
    CHECK(says(cheapest, "warnings", "leaves loot behind"));
    CHECK(says(cheapest, "notes", "recyclers and their fuel"));

    Json battle = with(small_case, "attackers", Json::array({{{"ships", small_case["ships"]}}}));
    const auto mentions_recyclers = [&battle] {
        return ask(game(), "ogame.battle", battle.dump()).dump().find("recyclers and their fuel") !=
               std::string::npos;
    };
    CHECK(mentions_recyclers());
    battle["harvest_percent"] = 0;
    CHECK(!mentions_recyclers());
}

TEST_CASE("the search counts on its allies") {
    const Json inputs = Json::parse(R"({"goal": "cheapest_win", "ships": {"204": 3},
        "defenders": [{"defence": {"401": 30}}]})");
    CHECK(search(inputs)["found"] == false);
    // Fifty Battleships destroy thirty Rocket Launchers by themselves.
    const Json helped = search(with(inputs, "allies", Json::parse(R"([{"ships": {"207": 50}}])")));
    CHECK(helped["found"] == true);
    CHECK(helped["ships"] == Json::parse(R"({"204": 1})"));
}

} // namespace
} // namespace vzorce::ogame::fleet_search_test
