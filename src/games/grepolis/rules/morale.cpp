#include "games/grepolis/rules/morale.h"

#include <algorithm>
#include <array>
#include <optional>

namespace vzorce::grepolis {
namespace {

constexpr int points_weight = 300;
constexpr int floor_per_city = 5;
constexpr Amount cities_at_max_floor = 11;

std::optional<MoraleRule> find_exemption(const Matchup& matchup) {
    if (!matchup.morale_active) {
        return MoraleRule::Inactive;
    }
    if (matchup.wonder_island) {
        return MoraleRule::WonderIsland;
    }
    if (matchup.temple) {
        return MoraleRule::Temple;
    }
    // A siege or a ghost town alone disables morale, but morale applies in a besieged ghost town.
    if (matchup.siege != matchup.ghost_town) {
        return matchup.siege ? MoraleRule::Siege : MoraleRule::GhostTown;
    }
    return std::nullopt;
}

} // namespace

Amount morale_floor(const Matchup& matchup, Steps steps) {
    if (!matchup.city_floor) {
        return min_morale;
    }
    const Amount further_cities = std::min(matchup.defender_cities, cities_at_max_floor) - 1;
    return steps.record_in(Unit::Percent, "grepolis.step.floor"_t,
                           min_morale + floor_per_city * further_cities, matchup.defender_cities);
}

Morale morale_of(const Matchup& matchup, Steps steps) {
    if (const auto exemption = find_exemption(matchup)) {
        return {steps.record_in(Unit::Percent, describe(*exemption), full_morale), *exemption};
    }
    const Rational by_points = steps.record_in(
        Unit::Percent, "grepolis.step.by_points"_t,
        Rational(matchup.defender_points, matchup.attacker_points) * points_weight + min_morale,
        matchup.defender_points, matchup.attacker_points);
    const Amount lowest = morale_floor(matchup, steps);

    Morale morale{by_points, MoraleRule::Formula};
    if (by_points >= full_morale) {
        morale = {full_morale, MoraleRule::Cap};
    } else if (by_points < lowest) {
        morale = {lowest, MoraleRule::CityFloor};
    }
    steps.record_in(Unit::Percent, "grepolis.step.morale"_t, morale.percent, by_points, lowest);
    return morale;
}

Text describe(MoraleRule rule) {
    static constexpr std::array texts{"grepolis.rule.formula"_t,       "grepolis.rule.cap"_t,
                                      "grepolis.rule.city_floor"_t,    "grepolis.rule.inactive"_t,
                                      "grepolis.rule.wonder_island"_t, "grepolis.rule.temple"_t,
                                      "grepolis.rule.siege"_t,         "grepolis.rule.ghost_town"_t};
    return texts[static_cast<std::size_t>(rule)];
}

Amount smallest_target(Amount attacker_points, const Rational& wanted, Steps steps) {
    return steps.record("grepolis.step.smallest_target"_t,
                        ceil(attacker_points * (wanted - min_morale) / points_weight), attacker_points,
                        wanted);
}

Amount largest_attacker(Amount defender_points, const Rational& wanted, Steps steps) {
    return steps.record("grepolis.step.largest_attacker"_t,
                        floor(Rational(defender_points) * points_weight / (wanted - min_morale)),
                        defender_points, wanted);
}

Rational extra_troops(const Rational& morale, Steps steps) {
    return steps.record_in(Unit::Percent, "grepolis.step.extra_troops"_t, (full_morale / morale - 1) * 100,
                           morale);
}

} // namespace vzorce::grepolis
