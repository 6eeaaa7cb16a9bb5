// A Grepolis world of today's size, and one ten times as large, which should take ten times as long.
#include "core/base/json.h"
#include "core/calculator/values.h"
#include "games/registry.h"
#include "support/generated_world.h"

#include <benchmark/benchmark.h>

#include <map>

namespace vzorce {
namespace {

const DatasetFormat& format() {
    return *registry().find("grepolis.world")->dataset_format;
}

struct Sample {
    explicit Sample(int towns) : world(1, towns), packed(world.files()) {
        for (DroppedFile& file : packed) {
            file.content = test::gzipped(file.content);
        }
        dataset = test::add_files(format(), nullptr, packed).value().dataset;
    }

    test::GeneratedWorld world;
    std::vector<DroppedFile> packed;
    SharedDataset dataset;
};

const Sample& sample_for(const benchmark::State& state) {
    static std::map<std::int64_t, Sample> samples;
    return samples.try_emplace(state.range(), static_cast<int>(state.range())).first->second;
}

/// All of a drop. The page leaves the unpacking and the reading to a worker.
void load(benchmark::State& state) {
    const Sample& sample = sample_for(state);
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(test::add_files(format(), nullptr, sample.packed).value().dataset->save());
    }
}

/// What the page's own thread does, at a drop and at each start.
void open_saved(benchmark::State& state) {
    const std::string saved = sample_for(state).dataset->save();
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(format().open(saved));
    }
}

/// The map's answer for a player of 30 towns that lie all over the world.
void find_targets(benchmark::State& state) {
    const Sample& sample = sample_for(state);
    const Calculator& map = *registry().find("grepolis.map");
    Json inputs{{"player", "Hráč 1000"}, {"attacker_points", 300'000}, {"max_seconds", "12h"}};
    for (std::size_t index = 0; index < 30; ++index) {
        const auto& town = sample.world.towns[index * 1000];
        inputs["towns"].push_back(
            {{"x", town.x}, {"y", town.y}, {"island_type", town.island_type}, {"slot", town.slot}});
    }
    const Inputs parsed = read_inputs(map.form, inputs, default_language).inputs;
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(calculate(map, parsed, sample.dataset));
    }
}

/// The worst case: every town's name matches.
void complete_name(benchmark::State& state) {
    const Sample& sample = sample_for(state);
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(sample.dataset->suggest(input::line("to_town"), "m"));
    }
}

void at_both_sizes(benchmark::internal::Benchmark* run) {
    run->Arg(90'000)->Arg(900'000)->Unit(benchmark::kMillisecond);
}

BENCHMARK(load)->Apply(at_both_sizes);
BENCHMARK(open_saved)->Apply(at_both_sizes);
BENCHMARK(find_targets)->Apply(at_both_sizes);
BENCHMARK(complete_name)->Apply(at_both_sizes);

} // namespace
} // namespace vzorce

BENCHMARK_MAIN();
