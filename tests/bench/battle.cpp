// Times the battles of cases/battles_bench.jsonl on one thread, beside the shot-by-shot oracle and any peer:
//
//     ./run bench battle [--peer=COMMAND] [Google Benchmark's options]
//
// The shell runs COMMAND once for each battle, with the scenario as one more argument. It must print the
// processor seconds that one run takes, or no number to skip the battle.
#include "core/base/json.h"
#include "core/calculator/scenario.h"
#include "games/ogame/battle/oracle.h"
#include "games/ogame/battle/simulation.h"
#include "games/ogame/calculators/combat/battle_setup_reader.h"
#include "games/ogame/data/units.h"
#include "games/registry.h"
#include "support/files.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <optional>
#include <sstream>
#include <string>

namespace vzorce::ogame::battle {
namespace {

constexpr std::int64_t max_units_for_oracle = 10'000'000;

/// The worst case for memory: 16 fleets a side, no two units alike, and 100 million of them.
Json fragmented_battle() {
    Random random(1);
    Json inputs;
    for (int number = 0; number < 32; ++number) {
        Json fleet;
        for (const UnitType& type : unit_types()) {
            const std::string unit = item_key(type.id);
            if (can_fly(type.id)) {
                fleet["ships"][unit] = type.structure < 1'000'000 ? 223'000 : 1000;
                for (const char* bonus :
                     {"lifeform_weapon_percent", "lifeform_shield_percent", "lifeform_hull_percent"}) {
                    fleet[bonus][unit] = random.below(30'000) / 100.0;
                }
            }
        }
        inputs[number % 2 == 0 ? "attackers" : "defenders"].push_back(fleet);
    }
    return {{"name", "F"}, {"calculator", "ogame.battle"}, {"inputs", inputs}};
}

std::vector<Json> read_battles() {
    std::vector<Json> battles;
    std::istringstream lines(read_test_file("cases/battles_bench.jsonl"));
    for (std::string line; std::getline(lines, line);) {
        battles.push_back(*parse_json(line));
        battles.back().erase("about");
    }
    battles.push_back(fragmented_battle());
    return battles;
}

BattleSetup setup_of(const Json& scenario) {
    return *read_battle_setup(read_scenario(scenario, registry())->inputs);
}

/// What a peer does too.
void time_engine(benchmark::State& state, const Json& scenario) {
    const Simulation simulation(setup_of(scenario));
    Engine engine(simulation.battle());
    Random random(1);
    for ([[maybe_unused]] const auto run : state) {
        benchmark::DoNotOptimize(engine.fight(random).rounds());
    }
}

/// What the player waits for: the fight, its aftermath and the statistics.
void time_whole_run(benchmark::State& state, const Json& scenario) {
    const Simulation simulation(setup_of(scenario));
    SimulationRunner runner(simulation, 1);
    RunStatistics stats(simulation.layout().size());
    Amount number = 0;
    for ([[maybe_unused]] const auto run : state) {
        runner.run(number++);
        stats.add_run(runner.metrics());
    }
}

void time_oracle(benchmark::State& state, const Json& scenario) {
    const Forces forces = line_up(setup_of(scenario)).forces;
    std::mt19937_64 random(1); // NOLINT(*-msc*, *-seed): every measurement fights the same battles
    for ([[maybe_unused]] const auto run : state) {
        benchmark::DoNotOptimize(oracle::fight(forces, random).size());
    }
}

bool suits_oracle(const Json& scenario) {
    std::int64_t units = 0;
    for (const std::vector<Group>& side : line_up(setup_of(scenario)).forces.sides) {
        for (const Group& group : side) {
            units += group.count;
        }
    }
    return units <= max_units_for_oracle;
}

#ifdef __EMSCRIPTEN__ // Which has no processes

std::optional<double> time_peer(const std::string& /*command*/, const Json& /*scenario*/) {
    return std::nullopt;
}

std::optional<double> peak_mebibytes(const Json* /*scenario*/) {
    return std::nullopt;
}

#else

std::optional<double> time_peer(const std::string& command, const Json& scenario) {
    const std::string call = command + " '" + scenario.dump() + "'";
    std::FILE* output = command.empty() ? nullptr : popen(call.c_str(), "r"); // NOLINT(*-command-processor)
    if (output == nullptr) {
        return std::nullopt;
    }
    std::array<char, 64> line{};
    const double seconds =
        std::fgets(line.data(), line.size(), output) != nullptr ? std::strtod(line.data(), nullptr) : 0;
    pclose(output);
    return seconds > 0 ? std::optional(seconds) : std::nullopt;
}

/// The resident memory of a process that makes one run of the battle, or of an idle one.
std::optional<double> peak_mebibytes(const Json* scenario) {
    const pid_t child = fork();
    if (child == 0) {
        if (scenario != nullptr) {
            const Simulation simulation(setup_of(*scenario));
            SimulationRunner(simulation, 1).run(0);
        }
        _exit(0);
    }
    rusage usage{};
    if (child < 0 || wait4(child, nullptr, 0, &usage) != child) {
        return std::nullopt;
    }
#ifdef __APPLE__
    return static_cast<double>(usage.ru_maxrss) / (1 << 20);
#else
    return static_cast<double>(usage.ru_maxrss) / (1 << 10);
#endif
}

#endif

/// Keeps the quickest of each benchmark's many short repetitions, as other load only ever slows one down.
class Quickest : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                const double each = run.cpu_accumulated_time / static_cast<double>(run.iterations);
                double& best = seconds_.try_emplace(run.run_name.function_name, each).first->second;
                best = std::min(best, each);
            }
        }
    }

    [[nodiscard]] std::optional<double> seconds(const std::string& name) const {
        return seconds_.contains(name) ? std::optional(seconds_.at(name)) : std::nullopt;
    }

private:
    std::map<std::string, double> seconds_;
};

std::string cell(std::optional<double> value, double divisor) {
    return value ? fmt::format("{:>12.4g}", *value / divisor) : fmt::format("{:>12}", "-");
}

void run_all(const std::string& peer) {
    const std::vector<Json> battles = read_battles();
    const std::optional<double> idle = peak_mebibytes(nullptr);
    std::map<std::string, std::optional<double>> memory;
    for (const Json& battle : battles) {
        const std::string name = battle["name"];
        const std::optional<double> peak = peak_mebibytes(&battle);
        memory[name] = peak && idle ? std::optional(*peak - *idle) : std::nullopt;
    }
    for (const Json& battle : battles) {
        const std::string name = battle["name"];
        const double microseconds = Simulation(setup_of(battle)).microseconds();
        const auto add = [&](const std::string& prefix, auto* timer, int repetitions) {
            benchmark::RegisterBenchmark(prefix + name, timer, battle)
                ->MinTime(0.002)
                ->Repetitions(repetitions);
        };
        const auto repetitions = static_cast<int>(std::clamp(1e6 / microseconds, 1.0, 100.0));
        add("engine/", time_engine, repetitions);
        add("whole/", time_whole_run, repetitions);
        if (suits_oracle(battle)) {
            add("oracle/", time_oracle, microseconds < 1000 ? 20 : 1);
        }
    }
    Quickest times;
    benchmark::RunSpecifiedBenchmarks(&times);

    constexpr double millisecond = 1e-3;
    std::puts("\nBattle   Engine ms    Whole ms   Oracle ms     Peer ms    x oracle      x peer    Peak MiB");
    for (const Json& battle : battles) {
        const std::string name = battle["name"];
        if (const std::optional<double> engine = times.seconds("engine/" + name)) {
            const std::optional<double> by_oracle = times.seconds("oracle/" + name);
            const std::optional<double> by_peer = time_peer(peer, battle);
            std::puts((fmt::format("{:<6}", name) + cell(engine, millisecond) +
                       cell(times.seconds("whole/" + name), millisecond) + cell(by_oracle, millisecond) +
                       cell(by_peer, millisecond) + cell(by_oracle, *engine) + cell(by_peer, *engine) +
                       cell(memory[name], 1))
                          .c_str());
        }
    }
}

} // namespace
} // namespace vzorce::ogame::battle

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    std::string peer;
    for (const std::string_view argument : std::span(argv, static_cast<std::size_t>(argc)).subspan(1)) {
        constexpr std::string_view option = "--peer=";
        if (!argument.starts_with(option)) {
            std::fputs(fmt::format("Unknown option {}\n", argument).c_str(), stderr);
            return 2;
        }
        peer = argument.substr(option.size());
    }
    vzorce::ogame::battle::run_all(peer);
}
