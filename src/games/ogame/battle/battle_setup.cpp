#include "games/ogame/battle/battle_setup.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/data/rapid_fire.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/fleet/missiles.h"
#include "games/ogame/rules/fleet/strength.h"

namespace vzorce::ogame::battle {
namespace {

template <Ruleset Rules>
int rapid_fire_under(int shooter, int target) {
    return rapid_fire_of(ItemId{shooter}, ItemId{target}, Rules);
}

void fire_missiles(const BattleSetup& setup, Lineup& lineup, Steps steps) {
    for (const Fleet& fleet : setup.fleets[Defenders]) {
        Counts defence;
        for (const auto& [unit, count] : fleet.units) {
            defence.set(unit, category_of(unit) == Category::Defence ? count : 0);
        }
        if (!defence.empty()) {
            steps.heading("ogame.battle.step.missiles"_t);
            const MissileAttack attack{.weapons = setup.first_attacker().research[id::weapons_technology],
                                       .armour = fleet.account.research[id::armour_technology],
                                       .first_target = setup.missile_target};
            lineup.missile_losses = missile_losses(defence, setup.missiles, attack, steps);
            return;
        }
        ++lineup.missile_target_fleet;
    }
}

void add_fleet(const BattleSetup& setup, Side side, std::size_t number, Lineup& lineup, Steps steps) {
    const Fleet& fleet = setup.fleets[side][number];
    const bool struck = side == Defenders && number == lineup.missile_target_fleet;
    steps.heading(side == Attackers ? "ogame.in.attackers.one"_t : "ogame.in.defenders.one"_t, number + 1);
    for (const auto& [unit, count] : fleet.units) {
        if (!is_missile(unit)) {
            const Strength strength = strength_of(unit, setup.universe.ruleset, fleet.account, steps);
            lineup.origins[side].push_back({.fleet = number, .unit = unit, .count = count});
            lineup.forces.sides[side].push_back({.count = count - (struck ? lineup.missile_losses[unit] : 0),
                                                 .weapon = strength.weapon,
                                                 .shield = strength.shield,
                                                 .hull = strength.hull,
                                                 .type = to_int(unit)});
        }
    }
}

} // namespace

const Account& BattleSetup::first_attacker() const {
    static const Account neutral;
    return fleets[Attackers].empty() ? neutral : fleets[Attackers].front().account;
}

double BattleSetup::worth_of(const Resources& resources) const {
    return worth.metal * static_cast<double>(resources.metal) +
           worth.crystal * static_cast<double>(resources.crystal) +
           worth.deuterium * static_cast<double>(resources.deuterium);
}

Lineup line_up(const BattleSetup& setup, Steps steps) {
    Lineup lineup;
    lineup.forces.switches = setup.switches;
    if (setup.universe.rapid_fire) {
        lineup.forces.rapid_fire = setup.universe.classic() ? rapid_fire_under<Ruleset::Classic>
                                                            : rapid_fire_under<Ruleset::Current>;
    }
    if (setup.missiles > 0) {
        fire_missiles(setup, lineup, steps);
    }
    for (const Side side : both_sides) {
        for (std::size_t fleet = 0; fleet < setup.fleets[side].size(); ++fleet) {
            add_fleet(setup, side, fleet, lineup, steps);
        }
    }
    return lineup;
}

Trip trip_of(const Fleet& fleet, const BattleSetup& setup, Steps steps) {
    if (!fleet.distance) {
        return {};
    }
    return Flight(fleet.units, setup.universe, fleet.account, {.mission = Mission::Attack})
        .trip(*fleet.distance, setup.throttle, steps);
}

Resources expenses_of(const BattleSetup& setup) {
    Resources expenses = price_of({{id::interplanetary_missile, setup.missiles}}, setup.universe.ruleset);
    for (const Fleet& fleet : setup.fleets[Attackers]) {
        expenses += {.deuterium = trip_of(fleet, setup).fuel};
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
