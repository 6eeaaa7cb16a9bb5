#include "games/hexstats/rules/group.h"

#include "games/hexstats/rules/defence.h"

#include <algorithm>
#include <optional>

namespace vzorce::hexstats {
namespace {

/// Sums of intervals that differ by less than this many seconds are the same moment.
constexpr double same_moment = 1e-7;

/// The first who can hit from `earliest` on, and of several the one who hits hardest.
std::optional<GroupSwing> next_swing(std::span<const GroupMember> members, std::span<const double> charged_at,
                                     double earliest) {
    std::optional<GroupSwing> next;
    for (std::size_t member = 0; member < members.size(); ++member) {
        const GroupSwing swing{member, std::max(charged_at[member], earliest), members[member].damage};
        const bool goes_first = !next || swing.seconds < next->seconds - same_moment ||
                                (swing.seconds < next->seconds + same_moment && swing.damage > next->damage);
        if (swing.damage > 0 && goes_first) {
            next = swing;
        }
    }
    return next;
}

} // namespace

std::vector<GroupSwing> group_kill(std::span<const GroupMember> members, double health, Teamwork teamwork,
                                   bool invulnerable_after_hit) {
    std::vector<GroupSwing> swings;
    std::vector<double> charged_at(members.size());
    double now = 0;
    double vulnerable_at = 0;
    double hardest = 0; // Since the invulnerability began
    double dealt = 0;
    while (swings.size() < max_group_swings) {
        auto swing = next_swing(members, charged_at,
                                teamwork == Teamwork::TakeTurns ? std::max(now, vulnerable_at) : now);
        if (!swing) {
            break;
        }
        now = swing->seconds;
        charged_at[swing->member] = now + members[swing->member].interval;
        if (now > vulnerable_at - same_moment) {
            vulnerable_at = now + (invulnerable_after_hit ? invulnerable_seconds : 0);
            hardest = 0;
        }
        // An invulnerable target takes only what a hit has beyond the hardest so far.
        swing->damage = std::max(0.0, swing->damage - hardest);
        hardest += swing->damage;
        dealt += swing->damage;
        swings.push_back(*swing);
        if (dealt >= health * (1 - relative_error)) {
            return swings;
        }
    }
    return {};
}

} // namespace vzorce::hexstats
