#include "games/grepolis/rules/strength.h"

#include <algorithm>

namespace vzorce::grepolis {
namespace {

/// This is the published table. The formula 1.037^level only approximates it.
constexpr std::array<double, max_wall_level + 1> wall_percents{
    0,  3.7,  7.5,  11.4, 15.5, 19.7, 24.1, 28.5,  33.3,  38,    43,    48.1,  53.5,
    59, 64.7, 70.5, 76.7, 82.9, 89.5, 96.2, 103.3, 110.4, 117.9, 125.6, 133.6, 141.9};

bool covers(Scope scope, const UnitType& type) {
    return scope == Scope::All || scope == (type.ship() ? Scope::Sea : Scope::Land) ||
           (scope == Scope::Mythical && type.mythical) ||
           (scope == Scope::Distance && type.weapon == Weapon::Distance);
}

/// `against` is the weapon that the unit defends against, and empty if it attacks.
double hero_percent(const std::optional<Hero>& hero, ItemId unit, std::optional<Weapon> against) {
    if (!hero || !hero->bonus().covers(unit)) {
        return 0;
    }
    const HeroEffect effect = hero->type->effect;
    const bool applies =
        effect == HeroEffect::AttackAndDefence ||
        effect == (against ? HeroEffect::Defence : HeroEffect::Attack) ||
        (effect == HeroEffect::CloseDefence && (against == Weapon::Blunt || against == Weapon::Sharp));
    return applies ? hero->percent() : 0;
}

/// `own_percents` are the bonuses that depend on more than the unit's type.
double bonus_factor(const Side& side, const UnitType& type, Stacking stacking,
                    std::initializer_list<double> own_percents) {
    double percent = 100;
    const auto add = [&](double bonus) {
        percent += stacking == Stacking::Add ? bonus : percent * bonus / 100;
    };
    std::ranges::for_each(own_percents, add);
    for (const Bonus& bonus : side.bonuses) {
        if (covers(bonus.scope, type)) {
            add(bonus.percent);
        }
    }
    return std::max(0.0, percent / 100);
}

/// Ladons get a bonus that grows with the defending population, and give one to the other attackers.
double ladon_percent(const Battle& battle, ItemId attacker) {
    constexpr Amount max_for_ladons = 150;
    constexpr Amount percent_per_step = 6;
    constexpr Amount population_per_step = 3000;
    const Amount ladons = battle.attacker.units[id::ladon];
    if (attacker != id::ladon) {
        return bonus::ladons(ladons).percent;
    }
    const Amount excess =
        total(units_with_roles(battle.defender.units, {Role::Soldier, Role::Flyer}), &UnitType::population) -
        ladons * unit_type(id::ladon).population;
    return static_cast<double>(
        std::clamp<Amount>(excess / population_per_step * percent_per_step, 0, max_for_ladons));
}

void add_attack(const Battle& battle, Strengths& strengths, Steps steps) {
    constexpr double breakthrough_factor = 0.5;
    for (const auto& [id, count] : battle.attacker.units) {
        const UnitType& type = unit_type(id);
        if (type.attack == 0) {
            continue;
        }
        const double bonuses =
            bonus_factor(battle.attacker, type, battle.stacking,
                         {ladon_percent(battle, id), hero_percent(battle.attacker.hero, id, std::nullopt)}) *
            (battle.breakthrough && type.ship() ? breakthrough_factor : 1);
        const double attack =
            static_cast<double>(count * type.attack) * bonuses * battle.morale_percent / 100;
        if (steps) {
            steps.record("grepolis.step.attack"_t, attack, name_of(id), count, type.attack, bonuses,
                         battle.morale_percent);
        }
        strengths.attack[type.weapon] += attack;
        strengths.flying[type.weapon] += type.role == Role::Flyer ? attack : 0;
    }
}

double defence_against(Weapon weapon, const Battle& battle, Steps steps) {
    steps.heading("grepolis.step.defence_against"_t, name_of(weapon));
    double defence = 0;
    for (const auto& [id, count] : battle.defender.units) {
        const UnitType& type = unit_type(id);
        const double bonuses = bonus_factor(battle.defender, type, battle.stacking,
                                            {hero_percent(battle.defender.hero, id, weapon)});
        const double part = static_cast<double>(count * type.defence[weapon]) * bonuses;
        if (steps && part > 0) {
            steps.record("grepolis.step.defence"_t, part, name_of(id), count, type.defence[weapon], bonuses);
        }
        defence += part;
    }
    if (battle.night_percent > 0) {
        defence = steps.record("grepolis.step.night"_t, defence * (100 + battle.night_percent) / 100, defence,
                               battle.night_percent);
    }
    if (weapon == Weapon::Naval) {
        return defence;
    }
    const Amount catapults = battle.catapults_lower_wall ? battle.attacker.units[id::catapult] : 0;
    return behind_wall(defence, battle.wall, wall_under_fire(battle.wall, catapults, steps), steps);
}

} // namespace

Bonus bonus::bloodlust(Amount fury) {
    constexpr Amount base_percent = 5;
    constexpr Amount fury_per_percent = 200;
    const Amount percent = base_percent + fury / fury_per_percent;
    return {Scope::All, static_cast<double>(percent)};
}

Bonus bonus::ladons(Amount count) {
    constexpr Amount max_percent = 10;
    return {Scope::All, static_cast<double>(std::min(count, max_percent))};
}

double Strengths::land_defence() const {
    return (attack.blunt * defence.blunt + attack.sharp * defence.sharp +
            attack.distance * defence.distance) /
           land_attack();
}

Strengths strengths_of(const Battle& battle, Steps steps) {
    Strengths strengths;
    steps.heading("grepolis.step.attack_heading"_t);
    add_attack(battle, strengths, steps);
    for (const Weapon weapon : {Weapon::Naval, Weapon::Blunt, Weapon::Sharp, Weapon::Distance}) {
        strengths.defence[weapon] =
            defence_against(weapon, battle, strengths.attack[weapon] > 0 ? steps : Steps());
    }
    return strengths;
}

Amount wall_under_fire(Amount wall, Amount catapults, Steps steps) {
    if (catapults == 0) {
        return wall;
    }
    return steps.record("grepolis.step.catapults"_t, wall - std::min(catapults, wall) / 2, wall, catapults);
}

double behind_wall(double defence, Amount wall, Amount counted_level, Steps steps) {
    constexpr Amount base_per_level = 10;
    const double percent = wall_percents[static_cast<std::size_t>(counted_level)];
    return steps.record("grepolis.step.wall"_t,
                        defence * (100 + percent) / 100 + static_cast<double>(base_per_level * (wall + 1)),
                        defence, percent, wall);
}

Amount militia_of(Amount farm_level, bool city_guard, Steps steps) {
    constexpr Amount max_counted_level = 25;
    const Amount per_level = city_guard ? 15 : 10;
    return steps.record("grepolis.step.militia"_t, std::min(farm_level, max_counted_level) * per_level,
                        farm_level, per_level);
}

Text name_of(Weapon weapon) {
    static constexpr ByWeapon<Text> names{"grepolis.weapon.blunt"_t, "grepolis.weapon.sharp"_t,
                                          "grepolis.weapon.distance"_t, "grepolis.weapon.naval"_t};
    return names[weapon];
}

} // namespace vzorce::grepolis
