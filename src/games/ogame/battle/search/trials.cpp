#include "games/ogame/battle/search/trials.h"

#include "games/ogame/battle/simulation.h"

#include <algorithm>
#include <array>
#include <utility>

namespace vzorce::ogame::battle {
namespace { constexpr std::size_t numbers_before_selection = 4; } // namespace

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
    auto runs = static_cast<double>(trial.runs);
    if (trial.microseconds > 0) {
        runs = std::clamp(trial.microseconds / simulation.microseconds(), 1.0, runs);
    }
    double failures_left = runs * (1 - trial.min_win_share);

    SimulationRunner runner(simulation, seed, &job);
    for (Amount run = 0; run < static_cast<Amount>(runs) && failures_left >= 0 && !job.cancelled(); ++run) {
        runner.run(trial.first_run + run);
        const AftermathResult& result = runner.result();
        const double won = runner.verdict() == Verdict::AttackersWin ? 1 : 0;
        stats.add_run(std::array{won, result.profit[Attackers], setup.worth_of(result.losses[Attackers]),
                                 setup.worth_of(result.losses[Defenders]), setup.worth_of(result.plunder),
                                 result.collected[Attackers]});
        failures_left -= 1 - won;
    }
    return stats;
}

} // namespace vzorce::ogame::battle
