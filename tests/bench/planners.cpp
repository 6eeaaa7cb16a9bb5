// "What to build next" for a large empire, beside working out that empire's production once: a planner that
// tried every option afresh at every step would cost some 60,000 of those.
#include "core/base/json.h"
#include "core/calculator/scenario.h"
#include "games/registry.h"

#include <benchmark/benchmark.h>

#include <string>

namespace vzorce {
namespace {

constexpr int planet_count = 15;
constexpr int plan_length = 200;

/// A Collector's planet with crawlers, a reactor, and the Rock'tal's production buildings and research.
Json planet(int number) {
    Json research;
    for (const int item : {12202, 12203, 12205, 12207, 12210, 12211, 12212, 12213, 12218}) {
        research[std::to_string(item)] = (item == 12218 ? 3 : 9) + number % 3;
    }
    return {{"position", 1 + number},
            {"max_temperature", 150 - 15 * number},
            {"buildings",
             {{"1", 36 + number % 4}, {"2", 31 + number % 3}, {"3", 31 + number % 5}, {"4", 30}, {"12", 18}}},
            {"satellites", 1500},
            {"crawlers", 700},
            {"species_level", 20},
            {"lifeform_slots", 18},
            {"lifeform_buildings", {{"12106", 12}, {"12107", 15}, {"12109", 8}, {"12110", 8}, {"12111", 2}}},
            {"lifeform_research", research}};
}

void answer(benchmark::State& state, std::string_view calculator) {
    Json inputs = {{"economy_speed", 8},
                   {"class", "collector"},
                   {"geologist", true},
                   {"research", {{"113", 18}, {"122", 17}, {"124", 27}}}};
    for (int number = 0; number < planet_count; ++number) {
        inputs["planets"].push_back(planet(number));
    }
    if (calculator == "ogame.next") {
        inputs["length"] = plan_length;
        inputs["expeditions_per_day"] = 6;
        inputs["now"] = "2026-05-01T10:00:00Z";
    }
    const Result<Scenario> scenario =
        read_scenario({{"calculator", calculator}, {"inputs", inputs}}, registry());
    if (!scenario || calculate(*scenario->calculator, scenario->inputs).error()) {
        state.SkipWithError("refused");
        return;
    }
    for ([[maybe_unused]] const auto round : state) {
        const Answer result = calculate(*scenario->calculator, scenario->inputs);
        state.counters["rows"] = static_cast<double>(std::get<Table>(result.figures().front()).rows.size());
    }
}

BENCHMARK_CAPTURE(answer, what_next, "ogame.next")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(answer, empire, "ogame.empire")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace vzorce

BENCHMARK_MAIN();
