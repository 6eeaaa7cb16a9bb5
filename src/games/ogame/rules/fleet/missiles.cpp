#include "games/ogame/rules/fleet/missiles.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/data/items.h"
#include "games/ogame/data/units.h"

#include <algorithm>
#include <vector>

namespace vzorce::ogame {
namespace {

constexpr Amount missiles_per_silo_level = 5;
constexpr Amount interceptors_per_silo_level = 10;

Rational missile_damage(const MissileAttack& attack) {
    return exact(unit_type(id::interplanetary_missile).weapon) * (1 + Rational(attack.weapons, 10));
}

Rational armoured_hull(ItemId unit, const MissileAttack& attack) {
    return Rational(unit_type(unit).structure, 10) * (1 + Rational(attack.armour, 10));
}

/// The chosen target, then the rest by id, which puts the stored missiles last.
std::vector<ItemId> order_of_fire(const Counts& defence, const MissileAttack& attack) {
    std::vector<ItemId> order;
    for (const auto& entry : defence) {
        if (entry.id != id::anti_ballistic_missile) {
            order.insert(entry.id == attack.first_target ? order.begin() : order.end(), entry.id);
        }
    }
    return order;
}

} // namespace

Amount missile_range(Amount impulse_drive, Steps steps) {
    return steps.record("ogame.step.missile_range"_t, std::max<Amount>(0, 5 * impulse_drive - 1),
                        impulse_drive);
}

Amount impulse_drive_for_range(Amount systems, Steps steps) {
    return steps.record("ogame.step.missile_drive"_t, divide_up(systems + 1, 5), systems);
}

Rational missile_seconds(Amount systems, const Universe& universe, Steps steps) {
    return steps.record_in(Unit::Seconds, "ogame.step.missile_time"_t,
                           (30 + 60 * systems) / exact(universe.war_fleet_speed), systems,
                           universe.war_fleet_speed);
}

Amount silo_for_missiles(ItemId missile, Amount count) {
    return divide_up(count, missile == id::anti_ballistic_missile ? interceptors_per_silo_level
                                                                  : missiles_per_silo_level);
}

Amount room_for_missiles(Amount silo) {
    constexpr Amount min_silo = 4;
    return silo < min_silo ? 0 : silo * missiles_per_silo_level;
}

Amount room_for_interceptors(Amount silo, const Counts& stored) {
    constexpr Amount interceptors_per_missile = interceptors_per_silo_level / missiles_per_silo_level;
    const Amount taken =
        stored[id::anti_ballistic_missile] + interceptors_per_missile * stored[id::interplanetary_missile];
    constexpr Amount min_silo = 2;
    return silo < min_silo ? 0 : std::max<Amount>(0, silo * interceptors_per_silo_level - taken);
}

Counts missile_losses(const Counts& defence, Amount missiles, const MissileAttack& attack, Steps steps) {
    const Amount interceptors = defence[id::anti_ballistic_missile];
    const Amount hits = steps.record("ogame.step.missile_hits"_t,
                                     std::max<Amount>(0, missiles - interceptors), missiles, interceptors);
    Rational damage =
        steps.record("ogame.step.missile_damage"_t, hits * missile_damage(attack), hits, attack.weapons);

    Counts losses{{id::anti_ballistic_missile, missiles - hits}};
    for (const ItemId unit : order_of_fire(defence, attack)) {
        const Rational hull = armoured_hull(unit, attack);
        const Amount fallen = std::min(defence[unit], floor(damage / hull));
        if (steps) {
            steps.record("ogame.step.missile_kills"_t, fallen, name_of(unit), defence[unit], damage,
                         unit_type(unit).structure, attack.armour);
        }
        losses.set(unit, fallen);
        damage -= fallen * hull;
    }
    return losses;
}

Amount missiles_to_destroy(const Counts& defence, const MissileAttack& attack, Steps steps) {
    Rational hulls;
    for (const auto& [unit, count] : defence) {
        if (!is_missile(unit)) {
            hulls += count * armoured_hull(unit, attack);
        }
    }
    if (hulls == 0) {
        return 0;
    }
    const Amount interceptors = defence[id::anti_ballistic_missile];
    const Rational damage = missile_damage(attack);
    return steps.record("ogame.step.missiles_needed"_t, saturating_add(interceptors, ceil(hulls / damage)),
                        interceptors, hulls, damage);
}

} // namespace vzorce::ogame
