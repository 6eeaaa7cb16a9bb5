#include "games/ogame/battle/search/trials.h"

#include "games/ogame/battle/simulation.h"

#include <algorithm>
#include <array>
#include <utility>

namespace vzorce::ogame::battle {
namespace { constexpr std::size_t numbers_before_selection = 4; } // namespace

std::size_t Trial::size_in_numbers(const Hangar& hangar) {
    return numbers_before_selection + hangar.types();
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

Engagement with_ships(Engagement engagement, Counts ships) {
    engagement.fleets[Attackers].front().units = std::move(ships);
    return engagement;
}

Tally run_trial(const Trial& trial, const Engagement& engagement, const Hangar& hangar, Amount seed,
                const Job& job) {
    Tally tally(Trial::Figures);
    const Simulation simulation(with_ships(engagement, hangar.ships_of(trial.selection)));
    if (!trip_of(simulation.engagement().fleets[Attackers].front(), engagement).fuel_fits()) {
        return tally;
    }
    auto runs = static_cast<double>(trial.runs);
    if (trial.microseconds > 0) {
        runs = std::clamp(trial.microseconds / simulation.microseconds(), 1.0, runs);
    }
    double failures_left = runs * (1 - trial.min_win_share);

    Runner runner(simulation, seed, &job);
    for (Amount run = 0; run < static_cast<Amount>(runs) && failures_left >= 0 && !job.abandoned(); ++run) {
        runner.run(trial.first_run + run);
        const Spoils& spoils = runner.spoils();
        const double won = runner.verdict() == Verdict::AttackersWin ? 1 : 0;
        tally.add_run(std::array{won, spoils.profit[Attackers], engagement.worth_of(spoils.losses[Attackers]),
                                 engagement.worth_of(spoils.losses[Defenders]),
                                 engagement.worth_of(spoils.plunder)});
        failures_left -= 1 - won;
    }
    return tally;
}

} // namespace vzorce::ogame::battle
