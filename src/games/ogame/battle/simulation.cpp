#include "games/ogame/battle/simulation.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame::battle {

Layout::Layout(const Engagement& engagement, const Lineup& lineup)
    : groups_{lineup.posts[Attackers].size(), lineup.posts[Defenders].size()},
      attacking_fleets_(engagement.fleets[Attackers].size()) {}

Simulation::Simulation(Engagement engagement)
    : engagement_(std::move(engagement)),
      lineup_(line_up(engagement_)),
      battle_(lineup_.forces),
      aftermath_(engagement_, lineup_),
      layout_(engagement_, lineup_) {}

double Simulation::microseconds() const {
    constexpr double per_figure = 0.004;
    return battle_.microseconds() + per_figure * static_cast<double>(layout_.size());
}

Runner::Runner(const Simulation& simulation, Amount seed, const Job* job)
    : simulation_(&simulation),
      seed_(seed),
      engine_(simulation.battle(), job),
      figures_(simulation.layout().size()) {}

void Runner::run(Amount number) {
    Random random(static_cast<std::uint64_t>(seed_), static_cast<std::uint64_t>(number));
    outcome_ = &engine_.fight(random);
    simulation_->aftermath().settle(*outcome_, random, spoils_);
}

std::span<const double> Runner::figures() {
    const Layout& layout = simulation_->layout();
    figures_[Layout::AttackersWin] = figures_[Layout::DefendersWin] = figures_[Layout::Draw] = 0;
    figures_[static_cast<std::size_t>(verdict())] = 1;
    figures_[Layout::Unprofitable] = spoils_.profit[Attackers] < 0 ? 1 : 0;
    figures_[Layout::Rounds] = outcome_->rounds();
    figures_[Layout::Profit] = spoils_.profit[Attackers];
    figures_[Layout::DefendersProfit] = spoils_.profit[Defenders];
    figures_[Layout::MoonPercent] = spoils_.moon_percent;
    figures_[Layout::Capacity] = static_cast<double>(spoils_.capacity);
    figures_[Layout::FieldSize] = static_cast<double>(total(spoils_.field));

    const auto put = [this](Layout::Haul haul, const Resources& resources) {
        for (const Resource resource : all_resources) {
            figures_[Layout::of(haul, resource)] = static_cast<double>(resources[resource]);
        }
    };
    put(Layout::AttackersLosses, spoils_.losses[Attackers]);
    put(Layout::DefendersLosses, spoils_.losses[Defenders]);
    put(Layout::Debris, spoils_.debris);
    put(Layout::AttackersReaped, spoils_.reaped[Attackers]);
    put(Layout::Field, spoils_.field);
    put(Layout::Plunder, spoils_.plunder);

    auto next = figures_.begin() + static_cast<std::ptrdiff_t>(layout.after(1, Attackers, 0));
    for (int round = 1; round <= max_rounds; ++round) {
        for (const Side side : both_sides) {
            next = std::ranges::copy(outcome_->after(std::min(round, outcome_->rounds()), side), next).out;
        }
    }
    for (const Amount repaired : spoils_.repaired) {
        *next++ = static_cast<double>(repaired);
    }
    const double plunder = simulation_->engagement().worth_of(spoils_.plunder);
    for (const double share : spoils_.plunder_shares) {
        *next++ = share * plunder;
    }
    return figures_;
}

} // namespace vzorce::ogame::battle
