// Times the fleet search for both goals and the defence plan, on one thread, against a small and a large
// target:
//
//     ./run bench fleet_search
#include "core/base/json.h"
#include "core/calculator/job.h"
#include "core/calculator/scenario.h"
#include "games/registry.h"

#include <benchmark/benchmark.h>

namespace vzorce {
namespace {

void time_search(benchmark::State& state, const char* calculator, const char* goal) {
    const auto scale = state.range(0);
    const Json ships{{"203", 40 * scale},  {"204", 600 * scale}, {"205", 100 * scale},
                     {"206", 120 * scale}, {"207", 50 * scale},  {"211", 10 * scale}};
    const Json defender{{"ships", {{"204", 100 * scale}, {"207", 5 * scale}}},
                        {"defence", {{"401", 300 * scale}, {"402", 100 * scale}, {"404", 6 * scale}}}};
    const Json inputs{{"goal", goal},
                      {"ships", ships},
                      {"metal", 1'000'000 * scale},
                      {"defenders", Json::array({defender})}};
    const Scenario scenario = *read_scenario({{"calculator", calculator}, {"inputs", inputs}}, registry());
    for ([[maybe_unused]] const auto run : state) {
        run_to_end(**scenario.calculator->start(scenario.inputs));
    }
}

BENCHMARK_CAPTURE(time_search, best_profit, "ogame.fleet_search", "best_profit")
    ->Arg(1)
    ->Arg(300)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(time_search, cheapest_win, "ogame.fleet_search", "cheapest_win")
    ->Arg(1)
    ->Arg(300)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(time_search, defence_plan, "ogame.defence_plan", "best_profit")
    ->Arg(1)
    ->Arg(300)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace vzorce

BENCHMARK_MAIN();
