#include "games/ogame/battle/engagement.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/data/rapid_fire.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/missiles.h"
#include "games/ogame/rules/strength.h"

namespace vzorce::ogame::battle {
namespace {

template <Ruleset Rules>
int rapid_fire_under(int shooter, int target) {
    return rapid_fire_of(shooter, target, Rules);
}

void fire_missiles(const Engagement& engagement, Lineup& lineup, Steps steps) {
    for (const Fleet& fleet : engagement.fleets[Defenders]) {
        Counts defence;
        for (const auto& [unit, count] : fleet.units) {
            defence.set(unit, category_of(unit) == Category::Defence ? count : 0);
        }
        if (!defence.empty()) {
            steps.heading("ogame.battle.step.missiles"_t);
            const MissileDuel duel{.weapons = engagement.leader().research[id::weapons_technology],
                                   .armour = fleet.account.research[id::armour_technology],
                                   .first_target = engagement.missile_target};
            lineup.missile_losses = missile_losses(defence, engagement.missiles, duel, steps);
            return;
        }
        ++lineup.struck_fleet;
    }
}

void post_fleet(const Engagement& engagement, Side side, std::size_t number, Lineup& lineup, Steps steps) {
    const Fleet& fleet = engagement.fleets[side][number];
    const bool struck = side == Defenders && number == lineup.struck_fleet;
    steps.heading(side == Attackers ? "ogame.in.attackers.one"_t : "ogame.in.defenders.one"_t, number + 1);
    for (const auto& [unit, count] : fleet.units) {
        if (!is_missile(unit)) {
            const Strength strength = strength_of(unit, engagement.universe.ruleset, fleet.account, steps);
            lineup.posts[side].push_back({.fleet = number, .unit = unit, .count = count});
            lineup.forces.sides[side].push_back({.count = count - (struck ? lineup.missile_losses[unit] : 0),
                                                 .weapon = strength.weapon,
                                                 .shield = strength.shield,
                                                 .hull = strength.hull,
                                                 .type = unit});
        }
    }
}

} // namespace

const Account& Engagement::leader() const {
    static const Account neutral;
    return fleets[Attackers].empty() ? neutral : fleets[Attackers].front().account;
}

double Engagement::worth_of(const Resources& resources) const {
    return worth.metal * static_cast<double>(resources.metal) +
           worth.crystal * static_cast<double>(resources.crystal) +
           worth.deuterium * static_cast<double>(resources.deuterium);
}

Lineup line_up(const Engagement& engagement, Steps steps) {
    Lineup lineup;
    lineup.forces.switches = engagement.switches;
    if (engagement.universe.rapid_fire) {
        lineup.forces.rapid_fire = engagement.universe.classic() ? rapid_fire_under<Ruleset::Classic>
                                                                 : rapid_fire_under<Ruleset::Current>;
    }
    if (engagement.missiles > 0) {
        fire_missiles(engagement, lineup, steps);
    }
    for (const Side side : both_sides) {
        for (std::size_t fleet = 0; fleet < engagement.fleets[side].size(); ++fleet) {
            post_fleet(engagement, side, fleet, lineup, steps);
        }
    }
    return lineup;
}

Trip trip_of(const Fleet& fleet, const Engagement& engagement, Steps steps) {
    if (!fleet.distance) {
        return {};
    }
    return Flight(fleet.units, engagement.universe, fleet.account, {.mission = Mission::Attack})
        .trip(*fleet.distance, engagement.throttle, steps);
}

Resources expenses_of(const Engagement& engagement) {
    Resources expenses =
        price_of({{id::interplanetary_missile, engagement.missiles}}, engagement.universe.ruleset);
    for (const Fleet& fleet : engagement.fleets[Attackers]) {
        expenses += {.deuterium = trip_of(fleet, engagement).fuel};
    }
    return expenses;
}

Resources price_of(const Counts& units, Ruleset ruleset) {
    Resources price;
    for (const auto& [unit, count] : units) {
        price += unit_type(unit).price[ruleset] * count;
    }
    return price;
}

} // namespace vzorce::ogame::battle
