// Ten times a usual input should cost about ten times the time, from the scenario's text to the answer's.
// `tenfold` is that ratio.
#include "core/analysis/evaluation.h"
#include "core/calculator/link.h"
#include "core/locale/format.h"
#include "games/registry.h"
#include "support/generator.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace vzorce {
namespace {

Json example_with(std::string_view id, const char* input, Json value) {
    const Calculator& calculator = *registry().find(id);
    Json scenario = test::example_of(*registry().find_game(calculator.game()), calculator);
    scenario["inputs"][input] = std::move(value);
    return scenario;
}

Json reports(int count) {
    std::string text;
    for (int index = 0; index < count; ++index) {
        text += "Espionage report from Colony [" + format_coordinates({3, 1 + index / 15, 1 + index % 15}) +
                "] 14.03.2026 21:04:37\nMetal: 912,400 Crystal: 655,020 Deuterium: 240,100\n"
                "Loot: 50%\nFleets: 0 Defence: 0\n\n";
    }
    return example_with("ogame.raids", "text", text);
}

Json targets(int count) {
    std::string text;
    for (int index = 1; index <= count; ++index) {
        text += "Leonidas; " + std::to_string(1'000 * index) + "; 3\n";
    }
    return example_with("grepolis.targets", "targets", text);
}

Json planets(int count) {
    const Json planet{{"satellites", 200}, {"buildings", {{"1", 25}, {"2", 22}, {"3", 20}, {"4", 24}}}};
    return example_with("ogame.empire", "planets", Json(count, planet));
}

Json pasted_link(int count) {
    return example_with("ogame.paste", "text", write_link(planets(count)));
}

Json plan_steps(int count) {
    return example_with("ogame.next", "length", count);
}

Json battle_runs(int count) {
    return example_with("ogame.battle", "runs", count);
}

Json sweep_points(int count) {
    Json scenario = example_with("hexstats.hit", "armor", 50);
    scenario["sweep"] = {{"input", "armor"}, {"result", "damage"}, {"points", count}};
    return scenario;
}

double seconds_to_answer(const std::string& scenario, benchmark::State& state) {
    const auto start = std::chrono::steady_clock::now();
    Evaluation evaluation(parse_json(scenario).value(), registry());
    run_to_end(evaluation);
    if (const std::string answer = write_json(evaluation.answer()); answer.starts_with(R"({"error")")) {
        state.SkipWithError(answer);
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void scaling(benchmark::State& state, Json (*scenario_of)(int), int usual) {
    const std::string small = write_json(scenario_of(usual));
    const std::string large = write_json(scenario_of(10 * usual));
    // The fastest repetition of each is the best disturbed by other load.
    double small_seconds = seconds_to_answer(small, state);
    double large_seconds = seconds_to_answer(large, state);
    for ([[maybe_unused]] const auto round : state) {
        small_seconds = std::min(small_seconds, seconds_to_answer(small, state));
        large_seconds = std::min(large_seconds, seconds_to_answer(large, state));
    }
    state.counters["usual_ms"] = 1'000 * small_seconds;
    state.counters["tenfold"] = large_seconds / small_seconds;
}

BENCHMARK_CAPTURE(scaling, reports, reports, 50);
BENCHMARK_CAPTURE(scaling, targets, targets, 100);
BENCHMARK_CAPTURE(scaling, planets, planets, 4);
BENCHMARK_CAPTURE(scaling, link, pasted_link, 15);
BENCHMARK_CAPTURE(scaling, plan_steps, plan_steps, 30);
BENCHMARK_CAPTURE(scaling, battle_runs, battle_runs, 100);
BENCHMARK_CAPTURE(scaling, sweep_points, sweep_points, 1'000);

} // namespace
} // namespace vzorce

BENCHMARK_MAIN();
