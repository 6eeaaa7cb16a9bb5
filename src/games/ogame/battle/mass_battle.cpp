#include "games/ogame/battle/mass_battle.h"

#include <algorithm>

namespace vzorce::ogame::battle {
namespace {

std::int32_t greatest_tallied_hull(const Forces& forces, const Matchups& matchups) {
    std::int32_t greatest = 0;
    for (const Side side : both_sides) {
        for (std::size_t group = 0; group < forces.sides[side].size(); ++group) {
            const Health fresh = matchups.fresh(side)[group];
            if (Roster::is_tallied(forces.sides[side][group].count, fresh)) {
                greatest = std::max(greatest, fresh.hull);
            }
        }
    }
    return greatest;
}

} // namespace

std::int64_t MassBattle::memory_for(const Forces& forces, const Matchups& matchups) {
    std::int64_t bytes = Barrage::memory_per_hull * greatest_tallied_hull(forces, matchups);
    for (const Side side : both_sides) {
        for (std::size_t group = 0; group < forces.sides[side].size(); ++group) {
            bytes += Roster::memory_for(forces.sides[side][group].count, matchups.fresh(side)[group]);
        }
    }
    return bytes;
}

MassBattle::MassBattle(const Forces& forces, const Matchups& matchups, const Job* job)
    : matchups_(&matchups),
      job_(job),
      shots_(forces.sides[Attackers].size() * forces.sides[Defenders].size()),
      barrage_(greatest_tallied_hull(forces, matchups)) {
    for (const Side side : both_sides) {
        for (std::size_t group = 0; group < forces.sides[side].size(); ++group) {
            rosters_[side].emplace_back(static_cast<std::int32_t>(forces.sides[side][group].count),
                                        matchups.fresh(side)[group]);
        }
    }
}

void MassBattle::fight(Outcome& outcome, Random& random) {
    outcome.restart();
    for (std::vector<Roster>& side : rosters_) {
        for (Roster& roster : side) {
            roster.restart();
        }
    }
    while (outcome.begin_round()) {
        for (const Side side : both_sides) {
            fire(side, outcome, random);
        }
    }
}

void MassBattle::fire(Side side, Outcome& outcome, Random& random) {
    const Side enemy = enemy_of(side);
    const std::span<const std::int32_t> shooters = outcome.after(outcome.rounds() - 1, side);
    const std::span<const std::int32_t> targets = outcome.after(outcome.rounds() - 1, enemy);
    const auto shots_of = [&](std::size_t shooter) {
        return std::span(shots_).subspan(shooter * targets.size(), targets.size());
    };

    for (std::size_t shooter = 0; shooter < shooters.size(); ++shooter) {
        if (shooters[shooter] > 0) {
            aim(shooters[shooter], matchups_->of(side, shooter), targets, shots_of(shooter), random);
        }
    }
    for (std::size_t target = 0; target < targets.size(); ++target) {
        volleys_.clear();
        for (std::size_t shooter = 0; shooter < shooters.size(); ++shooter) {
            if (shooters[shooter] > 0 && shots_of(shooter)[target] > 0) {
                volleys_.push_back({.impact = &matchups_->of(side, shooter)[target].impact,
                                    .shots = shots_of(shooter)[target],
                                    .targets = targets[target]});
            }
        }
        Roster& roster = rosters_[enemy][target];
        if (job_ == nullptr || !job_->abandoned()) {
            barrage_.resolve(roster, volleys_, random);
        }
        outcome.record(enemy)[target] = roster.survivors();
    }
}

} // namespace vzorce::ogame::battle
