// The values that stay the same in every run of a battle.
#pragma once

#include "games/ogame/battle/damage.h"
#include "games/ogame/battle/forces.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace vzorce::ogame::battle {

/// One group firing at another. A size of 32 bytes makes it quick to index.
struct alignas(32) Matchup {
    ShotEffect effect;
    std::uint32_t rapid_fire = 1;
    std::uint32_t last_shot = 0; ///< A shot is its shooter's last if 32 random bits are at most this
};

/// What a group's shots have in common, which may allow a quicker way to follow them.
struct Gunnery {
    bool rapid_fire = false;    ///< Against any enemy group
    bool always_pierces = true; ///< See ShotEffect::pierces
    /// From this many shooters, it is quicker to draw how many shots each enemy group gets than to aim each.
    std::int32_t volleys_from = 0;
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

    [[nodiscard]] Gunnery gunnery(Side side, std::size_t shooter) const { return gunnery_[side][shooter]; }

private:
    std::array<std::vector<Health>, 2> initial_;
    std::array<std::vector<Matchup>, 2> table_;
    std::array<std::vector<Gunnery>, 2> gunnery_;
};

} // namespace vzorce::ogame::battle
