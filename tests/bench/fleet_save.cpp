// A fleet-save search over 9 galaxies of 499 systems, as the page runs it on every keystroke.
#include "core/base/json.h"
#include "core/calculator/scenario.h"
#include "games/registry.h"

#include <benchmark/benchmark.h>

namespace vzorce {
namespace {

/// The slowest ordinary case: a General's 20 throttles, and every type of ship.
void fleet_save(benchmark::State& state, const char* tolerance) {
    Json json = *parse_json(R"json({"calculator": "ogame.fleet_save", "inputs": {
        "from": "3:222:8", "class": "general", "research": {"114": 14, "115": 16, "117": 14, "118": 12},
        "ships": {"202": 900, "203": 2400, "204": 12000, "205": 1500, "206": 2200, "207": 1300, "208": 2, "209": 800,
                  "210": 500, "211": 300, "213": 450, "214": 6, "215": 900, "218": 250, "219": 120},
        "fleet_speed": 4, "now": "2026-03-28T22:00:00Z", "time_zone": "Europe/Bratislava (UTC+01:00)",
        "back_at": "07:30"}})json");
    json["inputs"]["tolerance"] = tolerance;
    const Scenario scenario = *read_scenario(json, registry());
    for ([[maybe_unused]] const auto round : state) {
        const Answer answer = calculate(*scenario.calculator, scenario.inputs);
        if (answer.error()) {
            state.SkipWithError("refused: " + answer.error()->input);
            return;
        }
        state.counters["matches"] = *answer.find("matches")->value.number();
    }
}

BENCHMARK_CAPTURE(fleet_save, within_ten_minutes, "10min")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fleet_save, every_flight_matches, "30d")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace vzorce

BENCHMARK_MAIN();
