#include "games/ogame/game.h"
#include "games/ogame/import/samples.h"
#include "support/ask.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <array>

namespace vzorce::test::raids_test {
namespace {

using ogame::Resources;

std::string report(std::string_view place, const Resources& stock, std::string_view rest = "",
                   std::string_view day = "02.12.2020") {
    return fmt::format(
        "Espionage report from Colony [{}] {} 13:04:02\nMetal: {} Crystal: {} Deuterium: {}\n{}\n", place,
        day, stock.metal, stock.crystal, stock.deuterium, rest);
}

Json answer_of(std::string_view calculator, Json inputs, const Json& further) {
    inputs.update(further);
    return ask(ogame::game(), {{"calculator", calculator}, {"inputs", inputs}});
}

Json raids(const std::string& text, const Json& further = Json::object()) {
    const Json answer = answer_of("ogame.raids", {{"from", "3:22:1"}, {"text", text}}, further);
    return answer.contains("error") ? answer["error"]["input"] : answer["results"];
}

/// Adds one Small Cargo after another until the flight and plunder calculators bring home half of the stock.
Json wave_by_trial(const Json& setting, std::string_view place, Resources& stock) {
    const Resources half{stock.metal / 2, stock.crystal / 2, stock.deuterium / 2};
    for (int ships = 1;; ++ships) {
        const Json flight = answer_of("ogame.flight", setting,
                                      {{"from", "3:22:1"},
                                       {"to", place},
                                       {"mission", "attack"},
                                       {"ships", {{"202", ships}}}})["results"];
        const Json plunder =
            answer_of("ogame.plunder", setting,
                      {{"metal", stock.metal},
                       {"crystal", stock.crystal},
                       {"deuterium", stock.deuterium},
                       {"capacity", flight.value("free_cargo", flight.at("cargo"))}})["results"];
        if (plunder.at("total") == total(half)) {
            stock = stock - half;
            return {{"ships", ships},
                    {"loot", total(half)},
                    {"fuel", flight["fuel"]},
                    {"seconds", flight["seconds"]}};
        }
    }
}

TEST_CASE("the raid list agrees with trying one ship after another") {
    const std::array<std::pair<std::string_view, Resources>, 4> planets{
        {{"3:22:9", {30'000, 9'001, 999}},
         {"3:80:4", {100'000, 0, 0}},
         {"7:22:1", {50'000, 50'000, 50'000}},
         {"3:23:1", {1'000, 60'000, 19'000}}}};
    for (const std::string_view ruleset : {"current", "classic"}) {
        const Json setting{
            {"ruleset", ruleset}, {"research", {{"114", 3}, {"115", 6}}}, {"war_fleet_speed", 2}};
        std::string text;
        std::vector<Json> expected;
        for (auto [place, stock] : planets) {
            text += report(place, stock);
            Json waves = Json::array();
            for (int wave = 0; wave < 3; ++wave) {
                waves.push_back(wave_by_trial(setting, place, stock));
            }
            const auto hourly = [&](double amount) {
                return amount * 1800 / waves[0]["seconds"].get<double>();
            };
            const auto loot = waves[0]["loot"].get<double>();
            expected.push_back({{"coords", place},
                                {"guard", "unknown"},
                                {"from", "3:22:1"},
                                {"profit_per_hour", hourly(loot - waves[0]["fuel"].get<double>())},
                                {"loot_per_hour", hourly(loot)},
                                {"waves", waves}});
        }
        std::ranges::sort(expected, std::greater(),
                          [](const Json& target) { return target["loot_per_hour"].get<double>(); });
        Json inputs = setting;
        inputs["cargo_ship"] = "Small Cargo";
        CHECK(raids(text, inputs)["targets"] == Json(expected));
    }
}

TEST_CASE("a report's own share of loot counts, and waves end when nothing is left") {
    const Json results = raids(report("3:22:2", {100'000, 0, 1}, "Loot: 100%"));
    CHECK(results["ships"] == 5);
    CHECK(results["total_loot"] == 100'001);
    CHECK(results["targets"][0]["waves"].size() == 1);
    CHECK(raids(report("3:22:2", {1, 1, 1}))["loot_per_hour"] == 0);
}

TEST_CASE("of two reports on one planet the later counts") {
    const std::string earlier = report("3:22:2", {900, 0, 0}, "", "31.12.2020");
    const std::string later = report("3:22:2", {200, 0, 0}, "", "01.01.2021");
    CHECK(raids(earlier + later, {{"waves", 1}})["total_loot"] == 100);
    CHECK(raids(later + earlier, {{"waves", 1}})["total_loot"] == 100);
}

TEST_CASE("unknown targets do not pass for undefended ones") {
    const std::string doubtful =
        report("3:22:2", {9'000, 0, 0}) + report("3:22:3", {8'000, 0, 0}, "Fleets: 0 Defence: 2k");
    const std::string text = doubtful + report("3:22:4", {1'000, 0, 0}, "Fleets: 0 Defence: 0");
    CHECK(raids(text)["best_target"] == "3:22:2");
    CHECK(raids(text)["targets"][1]["guard"] == "defended");
    CHECK(raids(text, {{"undefended_only", true}})["best_target"] == "3:22:4");
    CHECK(raids(doubtful, {{"undefended_only", true}}) == "undefended_only");
}

TEST_CASE("the raid list refuses what it cannot rank") {
    const std::string near = report("3:22:2", {9'000, 0, 0});
    CHECK(raids("Hello") == "text");
    CHECK(raids(near, {{"cargo_ship", 210}}) == "cargo_ship");
    CHECK(raids(near, {{"cargo_ship", 219}, {"ruleset", "classic"}}) == "cargo_ship");
    CHECK(raids(near, {{"galaxies", 2}}) == "from");
    CHECK(raids(near + report("12:1:1", {9'000, 0, 0}))["targets"].size() == 1);
    CHECK(raids(report("9:1:1", {9'000, 0, 0}), {{"cargo_ship", 210}, {"probe_storage", true}}) == "text");
    CHECK(raids(report("3:22:2", {max_amount, max_amount, max_amount})) == "text");
}

} // namespace
} // namespace vzorce::test::raids_test
