// Distributes a round's shots over the enemy groups. Destroyed units remain targets until the round ends, so
// this does not depend on damage.
#pragma once

#include "core/base/random.h"
#include "games/ogame/battle/matchups.h"
#include "games/ogame/battle/samplers.h"

#include <cstdint>
#include <span>

namespace vzorce::ogame::battle {

/// The shots of one group at another, each at a unit drawn uniformly.
struct Volley {
    const ShotEffect* effect = nullptr;
    std::int64_t shots = 0;
    std::int64_t targets = 0;

    /// Removes `units` targets from the volley, and returns how many of its shots were aimed at them. Shots
    /// at targets that are never asked for, such as destroyed units, cost no time.
    std::int64_t share_of(std::int64_t units, Random& random) {
        if (units == 0) {
            return 0;
        }
        const std::int64_t share =
            units == targets
                ? shots
                : draw_binomial(random, shots, static_cast<double>(units) / static_cast<double>(targets));
        shots -= share;
        targets -= units;
        return share;
    }
};

/// Draws how many shots `shooters` units of one group fire at each enemy group, rapid fire included.
/// The three spans have one entry for each enemy group, and some target must be left.
void aim(std::int64_t shooters, std::span<const Matchup> matchups, std::span<const std::int32_t> targets,
         std::span<std::int64_t> shots, Random& random);

} // namespace vzorce::ogame::battle
