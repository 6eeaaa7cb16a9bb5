#include "games/ogame/battle/simulation.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame::battle {

MetricLayout::MetricLayout(const BattleSetup& setup, const Lineup& lineup)
    : groups_{lineup.origins[Attackers].size(), lineup.origins[Defenders].size()},
      attacking_fleets_(setup.fleets[Attackers].size()) {}

Simulation::Simulation(BattleSetup setup)
    : setup_(std::move(setup)),
      lineup_(line_up(setup_)),
      battle_(lineup_.forces),
      aftermath_(setup_, lineup_),
      layout_(setup_, lineup_) {}

double Simulation::microseconds() const {
    constexpr double per_metric = 0.004;
    return battle_.microseconds() + per_metric * static_cast<double>(layout_.size());
}

SimulationRunner::SimulationRunner(const Simulation& simulation, Amount seed, const Job* job)
    : simulation_(&simulation),
      seed_(seed),
      engine_(simulation.battle(), job),
      metrics_(simulation.layout().size()) {}

void SimulationRunner::run(Amount number) {
    Random random(static_cast<std::uint64_t>(seed_), static_cast<std::uint64_t>(number));
    outcome_ = &engine_.fight(random);
    simulation_->aftermath().calculate(*outcome_, random, result_);
}

std::span<const double> SimulationRunner::metrics() {
    const MetricLayout& layout = simulation_->layout();
    metrics_[MetricLayout::AttackersWin] = metrics_[MetricLayout::DefendersWin] =
        metrics_[MetricLayout::Draw] = 0;
    metrics_[static_cast<std::size_t>(verdict())] = 1;
    metrics_[MetricLayout::Unprofitable] = result_.profit[Attackers] < 0 ? 1 : 0;
    metrics_[MetricLayout::Rounds] = outcome_->rounds();
    metrics_[MetricLayout::Profit] = result_.profit[Attackers];
    metrics_[MetricLayout::DefendersProfit] = result_.profit[Defenders];
    metrics_[MetricLayout::MoonPercent] = result_.moon_percent;
    metrics_[MetricLayout::Capacity] = static_cast<double>(result_.capacity);
    metrics_[MetricLayout::FieldSize] = static_cast<double>(total(result_.field));

    const auto put = [this](MetricLayout::ResourceMetric metric, const Resources& resources) {
        for (const Resource resource : all_resources) {
            metrics_[MetricLayout::of(metric, resource)] = static_cast<double>(resources[resource]);
        }
    };
    put(MetricLayout::AttackersLosses, result_.losses[Attackers]);
    put(MetricLayout::DefendersLosses, result_.losses[Defenders]);
    put(MetricLayout::Debris, result_.debris);
    put(MetricLayout::AttackersReaped, result_.reaped[Attackers]);
    put(MetricLayout::Field, result_.field);
    put(MetricLayout::Plunder, result_.plunder);

    auto next = metrics_.begin() + static_cast<std::ptrdiff_t>(layout.after(1, Attackers, 0));
    for (int round = 1; round <= max_rounds; ++round) {
        for (const Side side : both_sides) {
            next = std::ranges::copy(outcome_->after(std::min(round, outcome_->rounds()), side), next).out;
        }
    }
    for (const Amount repaired : result_.repaired) {
        *next++ = static_cast<double>(repaired);
    }
    const double plunder = simulation_->setup().worth_of(result_.plunder);
    for (const double share : result_.plunder_shares) {
        *next++ = share * plunder;
    }
    return metrics_;
}

} // namespace vzorce::ogame::battle
