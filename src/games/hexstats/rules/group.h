// Several attackers on one target, hit by hit. Each attacks at full charge.
#pragma once

#include "games/hexstats/rules/duel.h"

#include <span>

namespace vzorce::hexstats {

/// A longer fight counts as no kill.
inline constexpr std::size_t max_group_swings = 2000;

/// It matters only while a hit leaves the target invulnerable.
enum class Teamwork : std::uint8_t {
    TakeTurns, ///< They wait for the invulnerability to end, and the hardest hit that is ready goes first
    AllAtOnce, ///< Each hits as soon as they are charged
};

struct GroupMember {
    double damage = 0;
    double interval = 1;
};

struct GroupSwing {
    std::size_t member = 0;
    double seconds = 0;
    double damage = 0; ///< What the target loses by it
};

/// Every swing up to the kill. It is empty if there is no kill.
std::vector<GroupSwing> group_kill(std::span<const GroupMember> members, double health, Teamwork teamwork,
                                   bool invulnerable_after_hit);

} // namespace vzorce::hexstats
