// The values that stay the same in every run of a battle.
#pragma once

#include "games/ogame/battle/damage.h"
#include "games/ogame/battle/forces.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace vzorce::ogame::battle {

/// One group firing at another.
struct Matchup {
    ShotEffect effect;
    std::uint32_t rapid_fire = 1;
};

class Matchups {
public:
    /// No weapon, shield or hull may exceed max_strength.
    explicit Matchups(const Forces& forces);

    /// Each group's health at the start.
    [[nodiscard]] std::span<const Health> initial(Side side) const { return initial_[side]; }

    /// Returns one matchup for each enemy group.
    [[nodiscard]] std::span<const Matchup> of(Side side, std::size_t shooter) const {
        const std::size_t targets = initial_[enemy_of(side)].size();
        return std::span(table_[side]).subspan(shooter * targets, targets);
    }

    /// Whether the group has rapid fire against any enemy group.
    [[nodiscard]] bool has_rapid_fire(Side side, std::size_t shooter) const {
        return fastest_fire_[side][shooter] > 1;
    }

private:
    std::array<std::vector<Health>, 2> initial_;
    std::array<std::vector<Matchup>, 2> table_;
    std::array<std::vector<int>, 2> fastest_fire_;
};

} // namespace vzorce::ogame::battle
