#include "games/ogame/battle/search/trials.h"

#include "games/ogame/battle/mean_field.h"
#include "games/ogame/battle/simulation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace vzorce::ogame::battle {
namespace {

constexpr std::size_t numbers_before_selection = 4;

std::array<double, Trial::MetricCount> metrics_of(Verdict verdict, const AftermathResult& result,
                                                  const BattleSetup& setup) {
    return {verdict == Verdict::AttackersWin ? 1.0 : 0.0,
            result.profit[Attackers],
            setup.worth_of(result.losses[Attackers]),
            setup.worth_of(result.losses[Defenders]),
            setup.worth_of(result.plunder),
            result.collected[Attackers]};
}

/// The aftermath needs whole units, so the expected survivors are rounded at evenly spaced thresholds, and
/// each rounding counts as a run.
RunStatistics estimate(const Simulation& simulation, double bad_luck) {
    constexpr int roundings = 16;
    const std::array<std::vector<double>, 2> survivors = estimate_survivors(simulation.battle(), bad_luck);
    RunStatistics stats(Trial::MetricCount);
    Outcome outcome(simulation.battle().forces());
    outcome.begin_round();
    AftermathResult result;
    Random random(0);
    for (int rounding = 0; rounding < roundings; ++rounding) {
        for (const Side side : both_sides) {
            std::ranges::transform(survivors[side], outcome.record(side).begin(), [&](double units) {
                return static_cast<std::int32_t>(units + (rounding + 0.5) / roundings);
            });
        }
        simulation.aftermath().calculate(outcome, random, result);
        stats.add_run(metrics_of(outcome.verdict(), result, simulation.setup()));
    }
    return stats;
}

} // namespace

std::size_t Trial::size_in_numbers(const SearchSpace& space) {
    return numbers_before_selection + space.types();
}

void Trial::write(Numbers& numbers) const {
    numbers.insert(numbers.end(),
                   {static_cast<double>(first_run), static_cast<double>(runs), microseconds, min_win_share});
    numbers.insert(numbers.end(), selection.begin(), selection.end());
}

Trial Trial::read(std::span<const double> numbers) {
    return {.selection = Selection(numbers.begin() + numbers_before_selection, numbers.end()),
            .first_run = static_cast<Amount>(numbers[0]),
            .runs = static_cast<Amount>(numbers[1]),
            .microseconds = numbers[2],
            .min_win_share = numbers[3]};
}

BattleSetup with_ships(BattleSetup setup, Counts ships) {
    setup.fleets[Attackers].front().units = std::move(ships);
    return setup;
}

RunStatistics run_trial(const Trial& trial, const BattleSetup& setup, const SearchSpace& space, Amount seed,
                        const Job& job) {
    RunStatistics stats(Trial::MetricCount);
    const Simulation simulation(with_ships(setup, space.ships_of(trial.selection)));
    if (!trip_of(simulation.setup().fleets[Attackers].front(), setup).fuel_fits()) {
        return stats;
    }
    if (trial.runs == 0) {
        // A fleet that must win needs a reserve, as luck moves a battle by about the root of its ships.
        constexpr double reserve = 0.6;
        constexpr double max_reserve = 0.05;
        const auto ships =
            static_cast<double>(std::accumulate(trial.selection.begin(), trial.selection.end(), Amount{0}));
        return estimate(simulation,
                        trial.min_win_share > 0.5 ? std::min(reserve / std::sqrt(ships), max_reserve) : 0);
    }
    auto runs = static_cast<double>(trial.runs);
    if (trial.microseconds > 0) {
        runs = std::clamp(trial.microseconds / simulation.microseconds(), 1.0, runs);
    }
    double failures_left = runs * (1 - trial.min_win_share);

    SimulationRunner runner(simulation, seed, &job);
    for (Amount run = 0; run < static_cast<Amount>(runs) && failures_left >= 0 && !job.cancelled(); ++run) {
        runner.run(trial.first_run + run);
        stats.add_run(metrics_of(runner.verdict(), runner.result(), setup));
        failures_left -= runner.verdict() == Verdict::AttackersWin ? 0 : 1;
    }
    return stats;
}

} // namespace vzorce::ogame::battle
