#include "games/ogame/battle/matchups.h"

#include <limits>

namespace vzorce::ogame::battle {

Matchups::Matchups(const Forces& forces) {
    for (const Side side : both_sides) {
        const std::vector<Group>& shooters = forces.sides[side];
        const std::vector<Group>& targets = forces.sides[enemy_of(side)];
        std::vector<std::int64_t> steps;
        for (const Group& target : targets) {
            steps.push_back(health_step_of(target, shooters, forces.switches));
            initial_[enemy_of(side)].push_back(full_health(target, steps.back()));
        }
        table_[side].reserve(shooters.size() * targets.size());
        for (const Group& shooter : shooters) {
            Gunnery& gunnery = gunnery_[side].emplace_back();
            for (std::size_t i = 0; i < targets.size(); ++i) {
                const auto rapid_fire = static_cast<std::uint32_t>(
                    forces.rapid_fire != nullptr ? forces.rapid_fire(shooter.type, targets[i].type) : 1);
                const ShotEffect effect(shooter, targets[i], steps[i], forces.switches);
                table_[side].push_back({.effect = effect,
                                        .rapid_fire = rapid_fire,
                                        .last_shot = std::numeric_limits<std::uint32_t>::max() / rapid_fire});
                gunnery.rapid_fire |= rapid_fire > 1;
                gunnery.always_pierces &= effect.pierces();
            }
            const int shooters_per_target_group = gunnery.rapid_fire ? 12 : 60; // Fitted to the benchmark
            gunnery.volleys_from = shooters_per_target_group * static_cast<std::int32_t>(targets.size());
        }
    }
}

} // namespace vzorce::ogame::battle
