#include "core/calculator/values.h"
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/world/world_dataset.h"
#include "games/grepolis/game.h"
#include "games/grepolis/reader/reader.h"
#include "games/grepolis/rules/morale.h"
#include "games/grepolis/rules/travel.h"
#include "support/audit.h"
#include "support/generated_world.h"
#include "support/generator.h"

#include <doctest/doctest.h>

namespace vzorce::grepolis::map_test {
namespace {

using test::GeneratedWorld;

const Calculator& calculator_of(CalculatorId id) {
    return *std::ranges::find(game().calculators, id, &Calculator::id);
}

Answer ask_map(const SharedDataset& dataset, const Json& inputs) {
    const Calculator& map = calculator_of(calculator_id::map);
    const ParsedInputs parsed = read_inputs(map.form, inputs, default_language);
    REQUIRE(parsed.errors.empty());
    return calculate(map, parsed.inputs, dataset);
}

SharedDataset load(std::vector<DroppedFile> files) {
    reader::install();
    return test::add_files(*world_format(), nullptr, std::move(files)).value().dataset;
}

Place place_of(const GeneratedWorld::Town& town) {
    return {{town.x, town.y}, slots_of(town.island_type)[town.slot]};
}

/// A player's question, and its answer by asking the exact rules about every pair of towns.
struct Question {
    const GeneratedWorld& world;
    int player;
    ItemId unit;
    int least_morale;

    [[nodiscard]] const GeneratedWorld::Player& me() const { return world.players[player]; }
    static bool has_lighthouse(const GeneratedWorld::Town& town) { return town.id % 3 == 0; }

    [[nodiscard]] Json inputs() const {
        Json inputs{{"player", "hrac " + std::to_string(me().id)},
                    {"attacker_points", me().points},
                    {"world_speed", 7},
                    {"unit_speed", 2},
                    {"unit", unit_type(unit).key},
                    {"min_morale_percent", least_morale}};
        for (const GeneratedWorld::Town& own : world.towns) {
            if (own.player == player) {
                inputs["towns"].push_back({{"x", own.x},
                                           {"y", own.y},
                                           {"island_type", own.island_type},
                                           {"slot", own.slot},
                                           {"lighthouse", has_lighthouse(own)}});
            }
        }
        return inputs;
    }

    [[nodiscard]] bool is_target(const GeneratedWorld::Town& town) const {
        if (town.player < 0) {
            return true;
        }
        const GeneratedWorld::Player& owner = world.players[town.player];
        const Matchup matchup{
            .attacker_points = me().points, .defender_points = owner.points, .defender_cities = owner.towns};
        return town.player != player && (me().alliance == 0 || owner.alliance != me().alliance) &&
               morale_of(matchup).percent >= least_morale;
    }

    /// Sorted.
    [[nodiscard]] std::vector<Amount> times() const {
        std::vector<GeneratedWorld::Town> origins;
        std::ranges::copy_if(world.towns, std::back_inserter(origins),
                             [this](const auto& town) { return town.player == player; });
        std::vector<Amount> all;
        for (const GeneratedWorld::Town& town : world.towns) {
            Amount least = max_amount;
            for (const GeneratedWorld::Town& own :
                 is_target(town) ? std::span(origins) : std::span(origins).first(0)) {
                if (unit != id::slinger || (own.x == town.x && own.y == town.y)) {
                    const SpeedModifiers modifiers{
                        .world_speed = 7, .unit_speed = 2, .lighthouse = has_lighthouse(own)};
                    least = std::min<Amount>(
                        least,
                        travel_time(unit, distance_between(place_of(own), place_of(town)).pixels, modifiers)
                            .count());
                }
            }
            if (least < max_amount) {
                all.push_back(least);
            }
        }
        std::ranges::sort(all);
        return all;
    }
};

std::vector<Amount> listed_times(const Answer& answer) {
    std::vector<Amount> times;
    for (const Row& row : std::get<Table>(answer.figures().back()).rows) {
        times.push_back(std::get<Amount>(row.cells[1].content));
    }
    return times;
}

TEST_CASE("the targets are those that the exact rules give for every pair of towns, to the second") {
    const GeneratedWorld world(3, 2000);
    const SharedDataset dataset = load(world.files());
    for (const Question& question :
         {Question{world, 0, id::light_ship, 75}, Question{world, 7, id::colony_ship, 100},
          Question{world, 2, id::slinger, 45}}) {
        const std::vector<Amount> times = question.times();
        REQUIRE(times.size() > 20);
        Json inputs = question.inputs();
        const Answer all = ask_map(dataset, inputs);
        CHECK(number_in(all, "targets") == std::ssize(times));
        CHECK(listed_times(all) ==
              std::vector(times.begin(), times.begin() + std::min<std::ptrdiff_t>(100, std::ssize(times))));

        for (const Amount limit : {times[10], times[10] - 1, times[times.size() / 2], times.back() - 1}) {
            inputs["max_seconds"] = limit;
            CHECK(number_in(ask_map(dataset, inputs), "targets") ==
                  std::ranges::upper_bound(times, limit) - times.begin());
        }
    }
}

TEST_CASE("each filter leaves just its towns") {
    const GeneratedWorld world(4, 800);
    const SharedDataset dataset = load(world.files());
    const auto check = [&](const Json& inputs, auto wanted) {
        INFO(write_json(inputs));
        const auto count = std::ranges::count_if(world.towns, [&](const GeneratedWorld::Town& town) {
            return wanted(town, town.player >= 0 ? world.players[town.player] : GeneratedWorld::Player{});
        });
        CHECK(count > 0);
        CHECK(number_in(ask_map(dataset, inputs), "targets") == count);
    };
    check({{"town_kind", "ghost"}}, [](auto town, auto) { return town.player < 0; });
    check({{"town_kind", "owned"}, {"alliances", "without"}},
          [](auto town, auto owner) { return town.player >= 0 && owner.alliance == 0; });
    check({{"alliance", "Spolok, 2"}}, [](auto, auto owner) { return owner.alliance == 2; });
    check({{"owner", "Hráč 1000"}}, [](auto town, auto) { return town.player == 0; });
    check({{"min_points", 5000}, {"max_points", 9000}, {"max_owner_points", 40'000}},
          [](auto town, auto owner) {
              return town.points >= 5000 && town.points <= 9000 && owner.points <= 40'000;
          });

    CHECK(ask_map(dataset, {{"owner", "Nobody"}}).error().value().input == "owner");
    CHECK(ask_map(dataset, {{"min_morale_percent", 100}}).error().value().input == "attacker_points");
    CHECK(ask_map(dataset, {{"max_seconds", 100}}).error().value().input == "max_seconds");
}

TEST_CASE("with any files and any inputs, both pages give a valid answer or name an input") {
    const Registry registry{{&game()}};
    const std::vector<DroppedFile> files = GeneratedWorld(5, 200).files();
    test::Generator generator(1, test::ValueRange::Extreme);
    int answered = 0;
    for (unsigned present = 1; present < 16; ++present) {
        std::vector<DroppedFile> some;
        for (unsigned index = 0; index < files.size(); ++index) {
            if ((present >> index & 1U) != 0) {
                some.push_back(files[index]);
            }
        }
        const SharedDataset dataset = load(some);
        for (const CalculatorId id : {calculator_id::map, calculator_id::map, calculator_id::world}) {
            Json json = generator.scenario(game(), calculator_of(id));
            json["inputs"]["player"] = "Hráč 1000";
            INFO(present, write_json(json));
            const Scenario scenario = read_scenario(json, registry).value();
            const Answer answer = calculate(*scenario.calculator, scenario.inputs, dataset);
            CHECK(test::audit(registry, scenario, answer) == "");
            answered += answer.error() ? 0 : 1;
        }
    }
    CHECK(answered > 25);
}

} // namespace
} // namespace vzorce::grepolis::map_test
