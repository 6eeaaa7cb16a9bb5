// Simulates small battles shot by shot, with all units of a side in one array. That is faster than buckets
// and hull stores when each pair of groups exchanges few shots.
#pragma once

#include "core/base/random.h"
#include "games/ogame/battle/matchups.h"

#include <array>
#include <cstdint>
#include <vector>

namespace vzorce::ogame::battle {

class ShotByShotBattle {
public:
    /// The limit applies to each side.
    static constexpr std::int64_t max_units = Dice::max_faces;

    /// Keeps a reference to the matchups.
    ShotByShotBattle(const Forces& forces, const Matchups& matchups);

    void fight(Outcome& outcome, Random& random);

private:
    /// The units of one side, group after group.
    struct SideUnits {
        std::vector<Health> healths;
        std::vector<std::uint16_t> groups; ///< One for each unit
        std::size_t size = 0;
    };

    void fire(Side side, std::span<const std::int32_t> shooters, std::span<const std::int32_t> targets,
              Random& shared_random);
    void fire_volleys(std::int32_t shooters, std::span<const Matchup> matchups,
                      std::span<const std::int32_t> targets, SideUnits& enemy, Random& random);
    static void fire_singly(std::int32_t shooters, std::span<const Matchup> matchups, Gunnery gunnery,
                            SideUnits& enemy, Random& random);
    void drop_destroyed(Side side, std::span<const std::int32_t> before, std::span<std::int32_t> after);

    const Matchups* matchups_;
    std::array<SideUnits, 2> initial_;
    std::array<SideUnits, 2> sides_;
    std::vector<std::int64_t> shots_; ///< Of one group, by target group
};

} // namespace vzorce::ogame::battle
