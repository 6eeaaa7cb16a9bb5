// A heat map of 256 × 256 hits, beside the same answers from a bare loop: the ratio is what sweeping adds.
#include "core/analysis/evaluation.h"
#include "core/base/json.h"
#include "games/registry.h"

#include <benchmark/benchmark.h>

namespace vzorce {
namespace {

constexpr int side = 256;

Json scenario() {
    return *parse_json(R"({"calculator": "hexstats.hit",
        "inputs": {"attack_damage": 20, "crit_chance_percent": 25, "armor_penetration_percent": [10, 20]},
        "sweep": {"input": "armor", "from": 0, "to": 255, "points": 256, "result": "mean_damage",
                  "against": {"input": "attack_damage", "from": 1, "to": 256, "points": 256}}})");
}

void heat_map(benchmark::State& state) {
    const Json json = scenario();
    for ([[maybe_unused]] const auto round : state) {
        const auto sweep = start_sweep(json, registry());
        if (!sweep) {
            state.SkipWithError("refused: " + sweep.error().input);
            return;
        }
        run_to_end(**sweep);
        benchmark::DoNotOptimize((*sweep)->values().data());
    }
}

void bare_answers(benchmark::State& state) {
    const Scenario hit = *read_scenario(scenario(), registry());
    Answer answer(*hit.calculator->find_result("mean_damage"));
    for ([[maybe_unused]] const auto round : state) {
        for (int cell = 0; cell < side * side; ++cell) {
            hit.calculator->answer(hit.inputs, answer);
            benchmark::DoNotOptimize(answer.take_number());
        }
    }
}

BENCHMARK(heat_map)->Unit(benchmark::kMillisecond);
BENCHMARK(bare_answers)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace vzorce

BENCHMARK_MAIN();
