// Reading a paste, at two sizes: ten times the text should take ten times as long, whatever the text is.
#include "games/ogame/import/paste.h"

#include "games/ogame/reader/reader.h"
#include "support/files.h"

#include <benchmark/benchmark.h>

namespace vzorce::ogame {
namespace {

/// A report's start, and then one piece again and again.
void paste(benchmark::State& state, const std::string& piece) {
    std::string text = "Resources on Home [1:2:3] at 04-09 21:15:07\nMetal: 1\nFleets\n";
    while (std::cmp_less(text.size(), state.range())) {
        text += piece;
    }
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(read_paste(text));
    }
    state.SetBytesProcessed(state.iterations() * state.range());
}

/// A page of the game, filled up with styled elements as a copy has them.
void page(benchmark::State& state) {
    reader::install();
    std::string text = read_test_file("pages/supplies.html");
    while (std::cmp_less(text.size(), state.range())) {
        text +=
            R"(<div class="cell" style="color: rgb(132, 132, 132); margin: 0px; padding: 0px;"><a href="#">Link</a> 1.000</div>)";
    }
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(read_paste(text));
    }
    state.SetBytesProcessed(state.iterations() * state.range());
}

BENCHMARK(page)->Arg(200'000)->Arg(2'000'000)->Unit(benchmark::kMillisecond);

const std::vector<std::int64_t> sizes{50'000, 500'000};

BENCHMARK_CAPTURE(paste, reports, read_test_file("imports/02_classic_de.txt"))->ArgsProduct({sizes});
BENCHMARK_CAPTURE(paste, exports, read_test_file("imports/07_api2.json"))->ArgsProduct({sizes});
BENCHMARK_CAPTURE(paste, names_and_numbers, "Light 100 200 ")->ArgsProduct({sizes});
BENCHMARK_CAPTURE(paste, broken_starts, "[1:2:3]#a.b sr-a-1-{ [")->ArgsProduct({sizes});

} // namespace
} // namespace vzorce::ogame

BENCHMARK_MAIN();
