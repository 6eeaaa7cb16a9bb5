#include "games/ogame/rules/fleet/ships.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/data/items.h"
#include "games/ogame/data/units.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

constexpr double traders_speed_percent = 10;

bool is_transporter(ItemId ship) {
    return ship == id::small_cargo || ship == id::large_cargo;
}

bool gets_general_speed_bonus(ItemId ship) {
    return ship == id::recycler || (unit_type(ship).role == Role::Warship && ship != id::deathstar);
}

Rational gain_per_level(ItemId drive) {
    if (drive == id::combustion_drive) {
        return {1, 10};
    }
    return {drive == id::impulse_drive ? 2 : 3, 10};
}

Rational speed_bonus(ItemId ship, const Universe& universe, const Account& account) {
    Rational bonus = share(account.lifeform.speed[ship]);
    if (is_transporter(ship)) {
        bonus += account.class_share(PlayerClass::Collector, universe.classes.collector_speed_percent);
        bonus += account.alliance_class == AllianceClass::Traders ? share(traders_speed_percent) : Rational();
    } else if (gets_general_speed_bonus(ship)) {
        bonus += account.class_share(PlayerClass::General, universe.classes.general_speed_percent);
    }
    return bonus;
}

Rational cargo_bonus(ItemId ship, const Universe& universe, const Account& account) {
    Rational bonus = share(account.lifeform.cargo[ship]);
    if (is_transporter(ship)) {
        bonus += account.class_share(PlayerClass::Collector, universe.classes.collector_cargo_percent);
    } else if (ship == id::recycler || ship == id::pathfinder) {
        bonus += account.class_share(PlayerClass::General, universe.classes.general_cargo_percent);
    }
    return bonus;
}

} // namespace

Amount speed_of(ItemId ship, const Universe& universe, const Account& account, const Rational& mission_bonus,
                Steps steps) {
    const Drive& drive = *drive_of(ship, account.research, universe.ruleset);
    const Amount level = account.research[drive.research];
    const Rational gain = gain_per_level(drive.research);
    const Rational bonus = speed_bonus(ship, universe, account) + mission_bonus;
    const Amount speed = round(drive.speed * (1 + gain * level + bonus));
    if (steps) {
        if (drive.from_level > 0) {
            steps.record("ogame.step.refitted"_t, drive.speed, name_of(drive.research), drive.from_level);
        }
        steps.record(bonus == 0 ? "ogame.step.ship_speed"_t : "ogame.step.ship_speed_with_bonus"_t, speed,
                     drive.speed, gain, level, bonus);
    }
    return speed;
}

Rational fuel_rate_of(ItemId ship, const Universe& universe, const Account& account, Steps steps) {
    const Amount base = drive_of(ship, account.research, universe.ruleset)->fuel[universe.ruleset];
    const Rational rate = base * exact(universe.fuel_factor);
    if (universe.classic()) {
        return rate == base
                   ? rate
                   : steps.record("ogame.step.fuel_rate_classic"_t, rate, base, universe.fuel_factor);
    }
    const Rational general = account.class_share(PlayerClass::General, universe.classes.general_fuel_percent);
    const Rational lifeform = share(account.lifeform.fuel[ship]);
    const Amount whole = std::max<Amount>(1, floor(rate * (1 - general) * (1 - lifeform)));
    return whole == base
               ? whole
               : steps.record("ogame.step.fuel_rate"_t, whole, base, universe.fuel_factor, general, lifeform);
}

Amount cargo_of(ItemId ship, const Universe& universe, const Account& account, Steps steps) {
    if (ship == id::espionage_probe && !universe.probe_storage) {
        return 0;
    }
    const Amount base = fuel_capacity_of(ship, universe.ruleset);
    if (universe.classic()) {
        return base;
    }
    const Rational gain = share(universe.hyperspace_cargo_percent);
    const Amount level = account.research[id::hyperspace_technology];
    const Rational bonus = cargo_bonus(ship, universe, account);
    const Amount cargo = floor(base * (1 + gain * level + bonus));
    return cargo == base ? cargo : steps.record("ogame.step.ship_cargo"_t, cargo, base, gain, level, bonus);
}

Amount cargo_of(const Counts& ships, const Universe& universe, const Account& account, Steps steps) {
    Amount cargo = 0;
    for (const auto& [ship, count] : ships) {
        if (steps) {
            steps.heading(name_of(ship));
        }
        const Amount each = cargo_of(ship, universe, account, steps);
        cargo = saturating_add(
            cargo, steps.record("ogame.step.ships_cargo"_t, saturating_multiply(count, each), count, each));
    }
    return cargo;
}

Amount fuel_capacity_of(ItemId ship, Ruleset ruleset) {
    return ship == id::espionage_probe ? probe_capacity : unit_type(ship).cargo[ruleset];
}

} // namespace vzorce::ogame
