#include "games/ogame/battle/volley_battle.h"

#include <algorithm>

namespace vzorce::ogame::battle {
namespace {

std::int32_t max_histogram_hull(const Forces& forces, const Matchups& matchups) {
    std::int32_t greatest = 0;
    for (const Side side : both_sides) {
        for (std::size_t group = 0; group < forces.sides[side].size(); ++group) {
            const Health initial = matchups.initial(side)[group];
            if (HullStore::uses_histogram(forces.sides[side][group].count, initial)) {
                greatest = std::max(greatest, initial.hull);
            }
        }
    }
    return greatest;
}

} // namespace

std::int64_t VolleyBattle::memory_for(const Forces& forces, const Matchups& matchups) {
    std::int64_t bytes = VolleyResolver::memory_per_hull * max_histogram_hull(forces, matchups);
    for (const Side side : both_sides) {
        for (std::size_t group = 0; group < forces.sides[side].size(); ++group) {
            bytes += HullStore::memory_for(forces.sides[side][group].count, matchups.initial(side)[group]);
        }
    }
    return bytes;
}

VolleyBattle::VolleyBattle(const Forces& forces, const Matchups& matchups, const Job* job)
    : matchups_(&matchups),
      job_(job),
      shots_(forces.sides[Attackers].size() * forces.sides[Defenders].size()),
      resolver_(max_histogram_hull(forces, matchups)) {
    for (const Side side : both_sides) {
        for (std::size_t group = 0; group < forces.sides[side].size(); ++group) {
            stores_[side].emplace_back(static_cast<std::int32_t>(forces.sides[side][group].count),
                                       matchups.initial(side)[group]);
        }
    }
}

void VolleyBattle::fight(Outcome& outcome, Random& random) {
    outcome.restart();
    for (std::vector<HullStore>& side : stores_) {
        for (HullStore& store : side) {
            store.restart();
        }
    }
    while (outcome.begin_round()) {
        for (const Side side : both_sides) {
            fire(side, outcome, random);
        }
    }
}

void VolleyBattle::fire(Side side, Outcome& outcome, Random& random) {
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
                volleys_.push_back({.effect = &matchups_->of(side, shooter)[target].effect,
                                    .shots = shots_of(shooter)[target],
                                    .targets = targets[target]});
            }
        }
        HullStore& store = stores_[enemy][target];
        if (job_ == nullptr || !job_->cancelled()) {
            resolver_.resolve(store, volleys_, random);
        }
        outcome.record(enemy)[target] = store.survivors();
    }
}

} // namespace vzorce::ogame::battle
