#include "games/grepolis/world/target_search.h"

#include <algorithm>

namespace vzorce::grepolis {

MoraleTest::MoraleTest(const Matchup& attacker, const Rational& wanted)
    : active_(attacker.morale_active), least_points_(smallest_target(attacker.attacker_points, wanted)) {
    Matchup matchup = attacker;
    // The floor rises with each town until it stops for good.
    Amount previous = 0;
    for (matchup.defender_cities = 1; morale_floor(matchup) > previous; ++matchup.defender_cities) {
        previous = morale_floor(matchup);
        if (previous >= wanted) {
            least_towns_ = matchup.defender_cities;
            break;
        }
    }
}

bool MoraleTest::passes(const Town& town) const {
    return !active_ || town.ghost ||
           (town.owner != nullptr &&
            (town.owner->points >= least_points_ || town.owner->towns >= least_towns_));
}

bool TargetFilter::is_own(const Town& town) const {
    return (me != nullptr && town.owner == me) || std::ranges::binary_search(own_towns, &town);
}

bool TargetFilter::is_allied(const Town& town) const {
    return me != nullptr && me->alliance_id != 0 && town.owner != nullptr &&
           town.owner->alliance_id == me->alliance_id;
}

bool TargetFilter::accepts(const Town& town) const {
    const Player* player = town.owner;
    if ((kind != TownKind::Any && town.ghost != (kind == TownKind::Ghost)) || town.points < min_points ||
        town.points > max_points || (player != nullptr && player->points > max_owner_points) ||
        (morale && !morale->passes(town)) || is_own(town)) {
        return false;
    }
    if (owner != nullptr || alliance_id) {
        return player != nullptr && (owner == nullptr || player == owner) &&
               (!alliance_id || player->alliance_id == *alliance_id);
    }
    if (allies == Allies::OnlyWithout) {
        return town.ghost || (player != nullptr && player->alliance_id == 0);
    }
    return allies == Allies::Any || !is_allied(town);
}

Findings search_towns(const World& world, const TargetFilter& filter, Journeys* journeys,
                      const MoraleTest* full_morale_test, std::size_t best_count) {
    const auto rank = [](const FoundTown& found) {
        return std::pair(found.trip ? found.trip->seconds : -found.town->points, found.town);
    };
    Findings findings{.matches = std::vector<bool>(world.towns().size())};
    std::vector<FoundTown>& best = findings.best; // A heap, with the worst on top
    for (const Town& town : world.towns()) {
        if (!filter.accepts(town) || (journeys != nullptr && !journeys->is_in_time(town))) {
            continue;
        }
        findings.matches[&town - world.towns().data()] = true;
        ++findings.count;
        findings.at_full_morale += full_morale_test != nullptr && full_morale_test->passes(town) ? 1 : 0;

        const bool is_full = best.size() == best_count;
        if (is_full && journeys != nullptr && journeys->least_seconds(town) > best.front().trip->seconds) {
            continue;
        }
        const FoundTown found{&town, journeys != nullptr ? journeys->quickest(town) : std::nullopt};
        if (is_full && rank(found) > rank(best.front())) {
            continue;
        }
        best.push_back(found);
        std::ranges::push_heap(best, {}, rank);
        if (is_full) {
            std::ranges::pop_heap(best, {}, rank);
            best.pop_back();
        }
    }
    std::ranges::sort_heap(best, {}, rank);
    return findings;
}

} // namespace vzorce::grepolis
