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

std::vector<GroupSwing> fight(std::span<const GroupMember> members, double health, Teamwork teamwork,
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

/// Has the weakest who still hit hold back. Returns false if that leaves nobody.
bool hold_back_weakest(std::vector<GroupMember>& members) {
    const auto rank = [](const GroupMember& member) { return std::pair(member.damage <= 0, member.damage); };
    const double weakest = std::ranges::min(members, {}, rank).damage;
    for (GroupMember& member : members) {
        member.damage = member.damage > weakest ? member.damage : 0;
    }
    return std::ranges::max(members, {}, &GroupMember::damage).damage > 0;
}

} // namespace

std::vector<GroupSwing> group_kill(std::span<const GroupMember> members, double health, Teamwork teamwork,
                                   bool invulnerable_after_hit) {
    std::vector<GroupSwing> soonest = fight(members, health, teamwork, invulnerable_after_hit);
    if (members.empty() || teamwork != Teamwork::TakeTurns || !invulnerable_after_hit) {
        return soonest;
    }
    // A weak hit can keep a hard one waiting.
    for (std::vector<GroupMember> team(members.begin(), members.end()); hold_back_weakest(team);) {
        std::vector<GroupSwing> swings = fight(team, health, teamwork, invulnerable_after_hit);
        if (!swings.empty() &&
            (soonest.empty() || swings.back().seconds < soonest.back().seconds - same_moment)) {
            soonest = std::move(swings);
        }
    }
    return soonest;
}

} // namespace vzorce::hexstats
