#include "games/grepolis/rules/battle.h"

#include "core/base/math.h"

#include <algorithm>
#include <cmath>

namespace vzorce::grepolis {
namespace {

/// This margin stops a rounding error from turning a tie into a win.
constexpr double tie_margin = 1 + 1e-12;

/// The shares that survive one pairing. At least one of them is 0.
struct Survivors {
    double attackers = 0;
    double defenders = 0;
};

Survivors fight_pair(double attack, double defence, double exponent, Steps steps) {
    const bool won = attack > defence * tie_margin;
    const double weaker = won ? defence : attack;
    const double stronger = won ? attack : defence;
    const double lost = std::min(1.0, portable::pow(weaker / stronger, exponent));
    steps.record_in(Unit::Percent, won ? "grepolis.step.attacker_holds"_t : "grepolis.step.defender_holds"_t,
                    100 * lost, weaker, stronger, exponent);
    return won ? Survivors{.attackers = 1 - lost} : Survivors{.defenders = 1 - lost};
}

struct Warships {
    double regular = 0;
    bool mythical = false;
};

Warships warships_in(const Counts& army) {
    Warships warships;
    for (const auto& [id, count] : army) {
        if (const UnitType& type = unit_type(id); type.role == Role::Warship) {
            warships.regular += type.mythical ? 0 : static_cast<double>(count);
            warships.mythical = warships.mythical || type.mythical;
        }
    }
    return warships;
}

/// The share of the transports that get through a lost sea battle.
double landing_share(const Battle& battle, double attack, double defence, Steps steps) {
    if (battle.landing_by_strength) {
        return steps.record("grepolis.step.landing"_t, std::min(1.0, 2 * attack / (attack + defence)), attack,
                            defence);
    }
    return attack > 0 ? battle.landing_share : 0;
}

/// Catapults that sank leave the wall alone.
Strengths after_landing(Battle battle, Strengths strengths, double transports) {
    Counts& units = battle.attacker.units;
    units.set(id::catapult, std::llround(static_cast<double>(units[id::catapult]) * transports));
    strengths.defence = strengths_of(battle).defence;
    return strengths;
}

void fight_at_sea(const Battle& battle, const Strengths& strengths, double luck, Outcome& outcome,
                  Steps steps) {
    const Warships warships = warships_in(battle.attacker.units);
    const auto fire_ships = static_cast<double>(battle.defender.units[id::fire_ship]);
    if (strengths.defence.naval > 0) {
        steps.heading("grepolis.step.at_sea"_t);
        const double attack = steps.record("grepolis.step.luck"_t, with_luck(strengths.attack.naval, luck),
                                           strengths.attack.naval, luck);
        const Survivors left = fight_pair(attack, strengths.defence.naval, battle.loss_exponent, steps);
        outcome.attackers.naval = outcome.regular_warships = left.attackers;
        outcome.defending_warships = left.defenders;
        if (left.attackers == 0) {
            outcome.sea = Verdict::Lost;
            outcome.transports = landing_share(battle, attack, strengths.defence.naval, steps);
            outcome.colony_ships = battle.landing_by_strength ? 0 : outcome.transports;
            return;
        }
        outcome.sea = Verdict::Won;
    }
    if (fire_ships > 0 && warships.regular > 0) {
        const double afloat = warships.regular * outcome.regular_warships;
        const double burnt =
            steps.record("grepolis.step.fire_ships"_t, std::min(fire_ships, afloat), fire_ships, afloat);
        outcome.fire_ships = 1 - burnt / fire_ships;
        outcome.regular_warships = (afloat - burnt) / warships.regular;
        outcome.sea = afloat > burnt * tie_margin || warships.mythical ? Verdict::Won : Verdict::Lost;
    }
}

/// The defenders are split in proportion to the attack of each weapon. Returns whether any attacker is left.
bool fight_round(const ByWeapon<double>& landed, const Battle& battle, const Strengths& strengths,
                 Outcome& outcome, Steps steps) {
    double whole_attack = 0;
    for (const Weapon weapon : land_weapons) {
        whole_attack += landed[weapon] * outcome.attackers[weapon];
    }
    if (whole_attack == 0) {
        return false;
    }
    bool attackers_left = false;
    double garrison_left = 0;
    for (const Weapon weapon : land_weapons) {
        const double attack = landed[weapon] * outcome.attackers[weapon];
        if (attack > 0) {
            const double group = outcome.garrison * attack / whole_attack;
            const double defence = steps.record("grepolis.step.group"_t, strengths.defence[weapon] * group,
                                                name_of(weapon), strengths.defence[weapon], group);
            const Survivors left = fight_pair(attack, defence, battle.loss_exponent, steps);
            outcome.attackers[weapon] *= left.attackers;
            garrison_left += group * left.defenders;
            attackers_left = attackers_left || left.attackers > 0;
        }
    }
    outcome.garrison = garrison_left;
    return attackers_left;
}

void fight_on_land(const Battle& battle, const Strengths& strengths, double luck, Outcome& outcome,
                   Steps steps) {
    steps.heading("grepolis.step.on_land"_t);
    ByWeapon<double> landed;
    for (const Weapon weapon : land_weapons) {
        const double shipped = strengths.attack[weapon] - strengths.flying[weapon];
        if (const double attack = strengths.flying[weapon] + shipped * outcome.transports; attack > 0) {
            landed[weapon] = steps.record("grepolis.step.landed"_t, with_luck(attack, luck), name_of(weapon),
                                          attack, luck);
        }
    }
    // Every round destroys the defenders or the attackers of one weapon, so there are at most three rounds.
    bool attackers_left = true;
    for (int round = 1; attackers_left && outcome.garrison > 0; ++round) {
        if (round > 1) {
            steps.heading("grepolis.step.round"_t, round);
        }
        attackers_left = fight_round(landed, battle, strengths, outcome, steps);
    }
    outcome.land = attackers_left ? Verdict::Won : Verdict::Lost;
}

double surviving_attackers(const UnitType& type, const Outcome& outcome) {
    if (type.role == Role::Transport) {
        return type.capacity > 0 ? outcome.transports : outcome.colony_ships;
    }
    if (type.role == Role::Warship && !type.mythical) {
        return outcome.regular_warships;
    }
    return outcome.attackers[type.weapon] * (type.role == Role::Soldier ? outcome.transports : 1);
}

double surviving_defenders(const UnitType& type, const Outcome& outcome) {
    if (type.role == Role::Transport) {
        return outcome.land == Verdict::Won ? 0 : 1;
    }
    if (type.role == Role::FireShip) {
        return outcome.fire_ships;
    }
    return type.ship() ? outcome.defending_warships : outcome.garrison;
}

Counts losses(const Counts& army, const Outcome& outcome, double (*left)(const UnitType&, const Outcome&)) {
    Counts lost;
    for (const auto& [id, count] : army) {
        lost.set(id, std::llround(static_cast<double>(count) * (1 - left(unit_type(id), outcome))));
    }
    return lost;
}

} // namespace

Outcome fight(const Battle& battle, const Strengths& strengths, double luck_percent, Steps steps) {
    Outcome outcome;
    if (has_ships(battle.attacker.units)) {
        fight_at_sea(battle, strengths, luck_percent, outcome, steps);
    }
    if (strengths.land_attack() > 0) {
        const bool lost_catapults = battle.catapults_lower_wall && outcome.transports < 1;
        fight_on_land(battle,
                      lost_catapults ? after_landing(battle, strengths, outcome.transports) : strengths,
                      luck_percent, outcome, steps);
    }
    return outcome;
}

Counts attacker_losses(const Battle& battle, const Outcome& outcome) {
    return losses(battle.attacker.units, outcome, surviving_attackers);
}

Counts defender_losses(const Battle& battle, const Outcome& outcome) {
    return losses(battle.defender.units, outcome, surviving_defenders);
}

} // namespace vzorce::grepolis
