#include "core/calculator/values.h"
#include "core/locale/format.h"
#include "games/ogame/game.h"
#include "games/ogame/import/samples.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::test::paste_test {
namespace {

const Calculator& calculator(std::string_view id) {
    return *Registry{{&ogame::game()}}.find(id);
}

Json ask_paste(const std::string& text) {
    return ask(ogame::game(), {{"calculator", "ogame.paste"}, {"inputs", {{"text", text}}}});
}

/// The button whose label begins so.
std::optional<Action> button(const std::string& text, std::string_view label, Json inputs = Json::object()) {
    inputs["text"] = text;
    const Calculator& paste = calculator("ogame.paste");
    const Answer answer = calculate(paste, read_inputs(paste.form, inputs, default_language).inputs);
    std::vector<Action> actions = answer.actions();
    for (const Figure& figure : answer.figures()) {
        const auto& below = std::get<Table>(figure).actions;
        actions.insert(actions.end(), below.begin(), below.end());
    }
    const auto action = std::ranges::find_if(actions, [&](const Action& each) {
        return translate(each.label, default_language).starts_with(label);
    });
    return action == actions.end() ? std::nullopt : std::optional(*action);
}

Json changes_of(const Action& action) {
    Json inputs = Json::object();
    for (const Change& change : action.changes) {
        inputs[change.input->name] = write_value(*change.input, change.value);
    }
    return inputs;
}

/// What the calculator that the button opens says, given these further inputs.
Json results_after(const Action& action, std::string_view further) {
    Json inputs = changes_of(action);
    inputs.update(parse_json(further).value());
    return results_of(ogame::game(), action.calculator.value().name, write_json(inputs));
}

TEST_CASE("the paste rows of the spellings read as they say") {
    std::vector<Json> answers;
    for (const Json& row : read_rows("imports/08_spellings.tsv")) {
        if (row["field"] == "paste") {
            answers.push_back(ask_paste(row["input"]));
        }
    }
    REQUIRE(answers.size() == 3);
    const Json& older = answers[0]["results"]["found"][0];
    CHECK(older["coords"] == Json{3, 22, 1});
    CHECK(older["player_class"] == "collector");
    CHECK(older["research"] == Json{{"115", 10}, {"117", 7}});
    CHECK(older["flying_ships"] == Json{{"203", 210}});
    CHECK(answers[1]["results"]["found"][0]["kind"] == "report_key");
    CHECK(text_of(answers[1]["warnings"][0]).ends_with("copy its text and paste that."));
    CHECK(answers[2]["error"]["input"] == "text");
    CHECK(ask_paste("Hello")["error"]["input"] == "text");
}

TEST_CASE("the preview tells unknown from none, and marks lower bounds") {
    const std::string classic = write_json(ask_paste(sample("01_classic_en.txt"))["tables"]);
    CHECK(classic.find(R"(["Ships","none"])") != std::string::npos);
    CHECK(classic.find(R"(["Research","unknown"])") != std::string::npos);
    const std::string modern = write_json(ask_paste(sample("05_detail_en.txt"))["tables"]);
    CHECK(modern.find(R"(["Metal","at least 4,100,000"])") != std::string::npos);
    CHECK(modern.find(R"(["8,040","not used"])") != std::string::npos);
    CHECK(modern.find(R"(["Stand-in for the activity sentence."])") != std::string::npos);
}

TEST_CASE("a report leads to its flight and its plunder, with ships enough for all the loot") {
    // 75 % of 5 612 500 is 4 209 375, and hyperspace technology 8 makes a Large Cargo hold 35 000.
    const std::string report = sample("05_detail_en.txt");
    const Json mine = parse_json(R"({"research": {"114": 8}})").value();
    const Action flight = button(report, "Fly there with 121\u00a0×\u00a0Large Cargo", mine).value();
    CHECK(results_after(flight, R"({"from": "5:130:1"})")["distance"] == 2700 + 95 * 10);
    CHECK(results_after(button(report, "Work out the plunder", mine).value(), write_json(mine))["total"] ==
          4'209'375);
    CHECK(results_after(button(report, "Rank").value(), R"({"from": "5:130:1"})")["best_target"] ==
          "5:140:7");
}

TEST_CASE("a report leads to a battle only if it shows the ships and the defence") {
    const Json inputs = changes_of(button(sample("02_classic_de.txt"), "Simulate the battle").value());
    CHECK(inputs["defenders"][0]["ships"] == Json{{"203", 1250}, {"206", 7}, {"215", 40}});
    CHECK(inputs["defenders"][0]["defence"] == Json{{"404", 9}});
    CHECK(inputs["defenders"][0]["research"] == Json{{"109", 11}, {"110", 10}, {"111", 12}});
    CHECK(inputs["metal"] == 2'318'400);
    const Action raid = button(sample("01_classic_en.txt"), "Simulate the battle").value();
    CHECK(results_after(
              raid, R"({"attackers": [{"ships": {"214": 1}}], "runs": 10})")["attacker_wins_percent"] == 100);
    CHECK_FALSE(button(sample("06_list_en.txt"), "Simulate"));
}

TEST_CASE("a battle keeps the interceptors, and says that it takes unseen research to be the player's own") {
    const std::string report =
        replaced(sample("01_classic_en.txt"), "Buildings", "Anti-Ballistic Missiles 9\nBuildings");
    const Json mine = parse_json(R"({"research": {"109": 7, "111": 5, "115": 6}})").value();
    for (const std::string label : {"Simulate the battle", "Find me a fleet"}) {
        const Json defender =
            changes_of(button(report, label + " (their research as mine)", mine).value())["defenders"][0];
        CHECK(defender["research"] == Json{{"109", 7}, {"111", 5}});
        CHECK(defender["defence"]["502"] == 9);
    }
    CHECK_FALSE(button(sample("02_classic_de.txt"), "Simulate the battle (", mine));
}

TEST_CASE("the first thing offered is a battle for a defended target, and else the flight") {
    const auto first_offer = [](const std::string& text) {
        const Calculator& paste = calculator("ogame.paste");
        const Answer answer =
            calculate(paste, read_inputs(paste.form, {{"text", text}}, default_language).inputs);
        return std::get<Table>(answer.figures().front()).actions.front().calculator.value().name;
    };
    CHECK(first_offer(sample("01_classic_en.txt")) == "ogame.battle");
    CHECK(first_offer(sample("05_detail_en.txt")) == "ogame.flight");
}

TEST_CASE("the headline is the loot, of each target once, and whether a single one is defended") {
    const std::string report = sample("01_classic_en.txt");
    const Json twice = ask_paste(report + report)["results"];
    CHECK(twice["loot"] == 92'125 + 30'660 + 4522);
    CHECK(twice["guard"] == "defended");
    const Json both = ask_paste(report + sample("05_detail_en.txt"))["results"];
    CHECK(both["loot"] == 127'307 + 4'209'375);
    CHECK_FALSE(both.contains("guard"));
}

TEST_CASE("an export goes into the account with every bonus, and keeps the research that it lacks") {
    const Action take = button(sample("07_api2.json"), "Take into my account").value();
    CHECK(take.intent == Intent::Import);
    CHECK(take.changes.front().merge);
    CHECK(changes_of(take) == parse_json(R"({
        "research": {"109": 12, "110": 11, "111": 13, "114": 8, "115": 10, "117": 7, "118": 6},
        "class": "general", "alliance_class": "traders",
        "lifeform_weapon_percent": {"203": 1.2}, "lifeform_shield_percent": {"203": 1.2},
        "lifeform_hull_percent": {"203": 1.2}, "lifeform_cargo_percent": {"203": 1.2},
        "lifeform_speed_percent": {"203": 1.2}, "lifeform_fuel_percent": {"202": 0.15, "203": 0.15, "206": 0.15},
        "lifeform_class_percent": 2})")
                                  .value());
    CHECK(changes_of(button("coords;1:2:3|115;4", "Take into").value()).size() == 1);
}

TEST_CASE("a pasted link is offered by its calculator's name") {
    CHECK(button("https://example.org/#ogame.raids?waves=2", "Open the link: Raid list").value().document ==
          "#ogame.raids?waves=2");
}

TEST_CASE("a report's lifeform research may be a sum over all planets, and strengthens the defender") {
    const std::string report = "Espionage report from Planet Tin [1:12:4]. 08.06.2024 07:31:19\n"
                               "Resources\n4,100\n1,200\n312\n"
                               "Fleets\nCruiser\n5\nDefence\nRocket Launcher\n9\n"
                               "Research\nWeapons Technology\n3\n"
                               "Lifeform Research\nObsidian Shield Reinforcement\n294\n";
    CHECK(ask_paste(report)["results"]["found"][0]["lifeform_research"] == Json{{"12216", 294}});
    const Json defender = changes_of(button(report, "Simulate the battle").value())["defenders"][0];
    CHECK(defender["lifeform_hull_percent"]["401"] == 147); // 0.5 % a level
}

} // namespace
} // namespace vzorce::test::paste_test
