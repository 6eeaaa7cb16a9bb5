// What the battle simulator says about the runs so far.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"
#include "games/ogame/battle/simulation.h"

#include <vector>

namespace vzorce::ogame {

struct BattleReport {
    const battle::Simulation& simulation;
    const battle::RunStatistics& stats;
    std::vector<double> profits; ///< The profits of the first runs, sorted

    [[nodiscard]] const battle::BattleSetup& setup() const { return simulation.setup(); }
    [[nodiscard]] const std::vector<battle::GroupOrigin>& origins(battle::Side side) const {
        return simulation.lineup().origins[side];
    }
    [[nodiscard]] double percent_of(battle::MetricLayout::Scalar event) const {
        return 100 * stats.times(event) / stats.runs();
    }

    /// The mean is rounded to whole units.
    [[nodiscard]] Resources mean(battle::MetricLayout::ResourceMetric metric) const;

    // These are the means for one group.
    [[nodiscard]] double repaired(battle::Side side, std::size_t group) const;
    /// The losses after repair, including what the missiles destroyed.
    [[nodiscard]] double lost(battle::Side side, std::size_t group) const;
    /// The worth of one attacking fleet's losses.
    [[nodiscard]] double lost_by_attacker(std::size_t fleet) const;
    [[nodiscard]] battle::MetricSummary survivors(battle::Side side, std::size_t group) const {
        return stats[simulation.layout().survivors(side, group)];
    }

    /// The 5th and the 95th percentile of the profit.
    [[nodiscard]] double bad_case() const { return profits[(profits.size() - 1) / 20]; }
    [[nodiscard]] double good_case() const { return profits[profits.size() - 1 - (profits.size() - 1) / 20]; }
};

/// Rounds an amount of resources that was calculated in doubles.
Quantity as_whole(double amount);

/// "3 × Cruiser, 20 × Battleship"
Message list_of(const Counts& units);

/// Green for a gain, and red for a loss.
Quantity as_profit(double amount);

// These remarks give the 95 % confidence interval of a result.
Message chance_margin(double successes, double tries);
Message profit_margin(const battle::MetricSummary& summary, double tries);

std::vector<const Output*> battle_results();
void set_battle_results(const BattleReport& report, Answer& out);
void add_battle_figures(const BattleReport& report, Answer& out);
void offer_battle_actions(const BattleReport& report, const Inputs& in, Answer& out);

} // namespace vzorce::ogame
