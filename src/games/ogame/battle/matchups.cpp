#include "games/ogame/battle/matchups.h"

#include <algorithm>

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
            int& fastest = fastest_fire_[side].emplace_back(1);
            for (std::size_t i = 0; i < targets.size(); ++i) {
                const int rapid_fire =
                    forces.rapid_fire != nullptr ? forces.rapid_fire(shooter.type, targets[i].type) : 1;
                fastest = std::max(fastest, rapid_fire);
                table_[side].push_back({.effect = ShotEffect(shooter, targets[i], steps[i], forces.switches),
                                        .rapid_fire = static_cast<std::uint32_t>(rapid_fire)});
            }
        }
    }
}

} // namespace vzorce::ogame::battle
