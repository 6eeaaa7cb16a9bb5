#include "games/ogame/battle/engine.h"

#include "games/ogame/battle/shot_by_shot_battle.h"
#include "games/ogame/battle/volley_battle.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vzorce::ogame::battle {
namespace {

// These are microseconds for a whole run, fitted to the benchmark.
constexpr double time_per_run = 0.3;
constexpr double time_per_unit = 0.004;
constexpr double time_per_shot = 0.008; ///< For each shot of the first round
constexpr double time_per_matchup = 0.3;
constexpr double time_per_bucket = 0.8; ///< For each group that fires at it

/// What the time estimates need to know about the shots at one side.
struct Fire {
    double units = 0; ///< The units under fire
    double shots = 0; ///< Expected in the first round
    double matchups = 0;
};

Fire fire_on(Side side, const Forces& forces, const Matchups& matchups) {
    const std::vector<Group>& targets = forces.sides[side];
    const std::vector<Group>& shooters = forces.sides[enemy_of(side)];
    Fire fire{.matchups = static_cast<double>(targets.size() * shooters.size())};
    for (const Group& target : targets) {
        fire.units += static_cast<double>(target.count);
    }
    for (std::size_t shooter = 0; shooter < shooters.size() && fire.units > 0; ++shooter) {
        double last_shots = 0;
        for (std::size_t target = 0; target < targets.size(); ++target) {
            last_shots += static_cast<double>(targets[target].count) /
                          matchups.of(enemy_of(side), shooter)[target].rapid_fire;
        }
        fire.shots += static_cast<double>(shooters[shooter].count) * fire.units / last_shots;
    }
    return fire;
}

double time_by_volleys(Side side, const Fire& fire, const Forces& forces, const Matchups& matchups) {
    constexpr double max_costly_hits = 8;   // Further shots hit destroyed units, or are drawn together
    constexpr double hulls_per_bucket = 30; // Most possible hulls are rare or never occur
    const auto shooters = static_cast<double>(forces.sides[enemy_of(side)].size());
    const double hits = std::min(fire.shots / std::max(fire.units, 1.0), max_costly_hits);
    double time = time_per_matchup * fire.matchups;
    for (std::size_t group = 0; group < forces.sides[side].size(); ++group) {
        const auto units = static_cast<double>(forces.sides[side][group].count);
        const double as_individuals = units * (time_per_unit + hits * time_per_shot / 2);
        const double as_buckets =
            shooters * (time_per_bucket * matchups.initial(side)[group].hull / hulls_per_bucket +
                        time_per_shot * std::sqrt(units));
        time += std::min(as_individuals, as_buckets);
    }
    return time;
}

} // namespace

Battle::Battle(Forces forces)
    : forces_(std::move(forces)), matchups_(forces_), memory_(VolleyBattle::memory_for(forces_, matchups_)) {
    double shot_by_shot = time_per_run;
    double by_volleys = time_per_run;
    bool fits_shot_by_shot = true;
    for (const Side side : both_sides) {
        const Fire fire = fire_on(side, forces_, matchups_);
        shot_by_shot += time_per_unit * fire.units + time_per_shot * fire.shots;
        by_volleys += time_by_volleys(side, fire, forces_, matchups_);
        fits_shot_by_shot &= fire.units <= ShotByShotBattle::max_units;
    }
    method_ = fits_shot_by_shot && shot_by_shot < by_volleys ? Method::ShotByShot : Method::ByVolleys;
    microseconds_ = method_ == Method::ShotByShot ? shot_by_shot : by_volleys;
}

Engine::Engine(const Battle& battle, const Job* job) : Engine(battle, battle.faster_method(), job) {}

Engine::Engine(const Battle& battle, Method method, const Job* job) : outcome_(battle.forces()) {
    if (method == Method::ShotByShot) {
        shot_by_shot_ = std::make_unique<ShotByShotBattle>(battle.forces(), battle.matchups());
    } else {
        by_volleys_ = std::make_unique<VolleyBattle>(battle.forces(), battle.matchups(), job);
    }
}

Engine::~Engine() = default;

const Outcome& Engine::fight(Random& random) {
    if (shot_by_shot_) {
        shot_by_shot_->fight(outcome_, random);
    } else {
        by_volleys_->fight(outcome_, random);
    }
    return outcome_;
}

} // namespace vzorce::ogame::battle
