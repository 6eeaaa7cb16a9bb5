#include "games/ogame/calculators/combat/battle_job.h"

#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/combat/battle_setup_reader.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame {

using namespace battle;

BattleJob::BattleJob(Inputs in, BattleSetup setup)
    : in_(std::move(in)),
      simulation_(std::move(setup)),
      after_battle_(in_, simulation_),
      schedule_(in_.find(battle_input::runs).value_or(default_runs(simulation_.microseconds())),
                simulation_.microseconds()),
      stats_(simulation_.layout().size()),
      after_stats_(after_battle_.metrics()) {}

Result<void> BattleJob::check_limits() const {
    return check_memory_limit(simulation_, battle_input::attackers.name).and_then([this] {
        return check_run_limit(simulation_, schedule_.runs());
    });
}

Stage BattleJob::plan() {
    return {.slices = stats_.runs() == 0 ? schedule_.slices() : 0};
}

Numbers BattleJob::work(const Numbers& /*stage_input*/, int slice) const {
    // The histogram and the percentiles use the profits of at most this many runs.
    constexpr Amount profits_kept = 20'000;
    SimulationRunner runner(simulation_, in_[battle_input::seed], this);
    RunStatistics stats(simulation_.layout().size());
    RunStatistics after_stats(after_battle_.metrics());
    Numbers profits;
    const Amount end = schedule_.start_of(slice + 1);
    for (Amount run = schedule_.start_of(slice); run < end && !cancelled(); ++run) {
        runner.run(run);
        const std::span<const double> metrics = runner.metrics();
        stats.add_run(metrics);
        if (after_battle_.wanted()) {
            after_stats.add_run(after_battle_.measure(metrics));
        }
        if (run < profits_kept) {
            profits.push_back(runner.result().profit[Attackers]);
        }
    }
    profits.insert(profits.begin(), after_stats.numbers().begin(), after_stats.numbers().end());
    profits.insert(profits.begin(), stats.numbers().begin(), stats.numbers().end());
    return profits;
}

void BattleJob::merge(int /*slice*/, const Numbers& outcome) {
    RunStatistics stats(simulation_.layout().size());
    RunStatistics after_stats(after_battle_.metrics());
    const std::span<const double> profits = after_stats.read(stats.read(outcome));
    stats_.add(stats);
    if (after_battle_.wanted()) {
        after_stats_.add(after_stats);
    }
    profits_.insert(profits_.end(), profits.begin(), profits.end());
}

double BattleJob::progress() const {
    return stats_.runs() / static_cast<double>(schedule_.runs());
}

void BattleJob::report(Answer& answer) const {
    if (profits_.empty()) {
        return; // Abandoned before its first run
    }
    BattleReport report{.simulation = simulation_, .stats = stats_, .profits = profits_};
    std::ranges::sort(report.profits);
    describe(report, answer);
}

} // namespace vzorce::ogame
