// The search for a build order, beside one order played on the model and on the exact rules. `of_plain` is
// the time to the goal as a share of that with the mines raised in step.
#include "games/ogame/planners/order/order_search.h"

#include <benchmark/benchmark.h>

namespace vzorce::ogame::order {
namespace {

class Search : public OrderSearch {
public:
    using OrderSearch::OrderSearch;
    void report(Answer& /*answer*/) const override {}
};

Request new_universe(ItemId goal, Amount amount) {
    return {.planet = {.position = 8},
            .player = {.universe = {.economy_speed = 4, .research_speed = 4}},
            .stock = {500, 500, 0},
            .goal = {{goal, amount}}};
}

void search(benchmark::State& state, ItemId goal, Amount amount) {
    for ([[maybe_unused]] const auto round : state) {
        Search job(new_universe(goal, amount), 0, 1);
        run_to_end(job);
        state.counters["of_plain"] = std::chrono::duration<double>(job.best()->finish) / job.plain_time();
        state.counters["entries"] = static_cast<double>(job.best()->bars.size());
    }
}

void play_on_model(benchmark::State& state) {
    const Model model(new_universe(id::cruiser, 5));
    const Order order = plain_order(model).order;
    Order played;
    for ([[maybe_unused]] const auto round : state) {
        played.clear();
        benchmark::DoNotOptimize(Simulation(model).finish(order, never, played));
    }
}

void play_on_exact_rules(benchmark::State& state) {
    const Request request = new_universe(id::cruiser, 5);
    const Model model(request);
    const std::vector<Purchase> purchases = model.purchases_of(plain_order(model).order);
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(replay(request, purchases));
    }
}

BENCHMARK_CAPTURE(search, small_cargo, id::small_cargo, 1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(search, cruisers, id::cruiser, 5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(search, deathstar, id::deathstar, 1)->Unit(benchmark::kMillisecond);
BENCHMARK(play_on_model)->Unit(benchmark::kMicrosecond);
BENCHMARK(play_on_exact_rules)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace vzorce::ogame::order

BENCHMARK_MAIN();
