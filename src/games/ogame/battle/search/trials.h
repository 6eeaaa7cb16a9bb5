// The runs that one stage of a fleet search asks for, in the form that passes to its workers.
#pragma once

#include "core/calculator/job.h"
#include "games/ogame/battle/battle_setup.h"
#include "games/ogame/battle/run_statistics.h"
#include "games/ogame/battle/search/search_space.h"

#include <cstdint>
#include <span>

namespace vzorce::ogame::battle {

/// Some runs of one fleet.
struct Trial {
    /// The metrics in the statistics that run_trial returns.
    enum Metric : std::uint8_t { Wins, Profit, Losses, DefendersLosses, Plunder, Debris, MetricCount };

    Selection selection;
    Amount first_run = 0;
    Amount runs = 0; ///< 0 asks for an estimate by the mean field
    /// A time budget, or 0 for none. The trial makes fewer runs to stay within it, but at least one.
    double microseconds = 0;
    double min_win_share = 0; ///< The trial stops once it cannot reach this share

    static std::size_t size_in_numbers(const SearchSpace& space);
    void write(Numbers& numbers) const;
    static Trial read(std::span<const double> numbers);
};

/// Replaces the first attacker's ships.
BattleSetup with_ships(BattleSetup setup, Counts ships);

/// The statistics have no runs if the fleet cannot carry its fuel.
RunStatistics run_trial(const Trial& trial, const BattleSetup& setup, const SearchSpace& space, Amount seed,
                        const Job& job);

} // namespace vzorce::ogame::battle
