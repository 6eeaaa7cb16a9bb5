#include "games/grepolis/rules/travel.h"

#include <algorithm>

namespace vzorce::grepolis {
namespace {

constexpr Amount seconds_at_unit_speed = 50; ///< For a pixel

Rational general_percent(const SpeedModifiers& modifiers) {
    const Amount boost = modifiers.movement_boost ? 30 : 0;
    // Atalanta starts with the bonus of ten levels.
    const Amount levels = modifiers.atalanta_level > 0 ? 10 + modifiers.atalanta_level : 0;
    const Rational per_level = modifiers.older_atalanta ? Rational(1) : Rational(12, 10);
    return boost + levels * per_level;
}

Amount branch_percent(ItemId unit, const SpeedModifiers& modifiers) {
    constexpr Amount research = 10;
    constexpr Amount lighthouse = 15;
    if (!unit_type(unit).ship()) {
        return modifiers.meteorology ? research : 0;
    }
    return (modifiers.cartography ? research : 0) + (modifiers.lighthouse ? lighthouse : 0) +
           (modifiers.set_sail && unit == id::colony_ship ? research : 0);
}

} // namespace

Rational setup_seconds(const SpeedModifiers& modifiers, Steps steps) {
    constexpr Amount seconds_at_speed_one = 900;
    constexpr Amount min_seconds = 60;
    return steps.record_in(Unit::Seconds, "grepolis.step.setup"_t,
                           std::max<Rational>(min_seconds, seconds_at_speed_one / modifiers.world_speed),
                           modifiers.world_speed);
}

Rational speed_of(ItemId unit, const SpeedModifiers& modifiers, Steps steps) {
    constexpr Amount percent_per_siren = 2;
    const UnitType& type = unit_type(unit);
    const Rational general = percent(100 + general_percent(modifiers));
    const Rational branch = percent(100 + branch_percent(unit, modifiers));
    Rational speed =
        steps.record("grepolis.step.speed"_t, type.speed * modifiers.unit_speed * general * branch,
                     name_of(unit), type.speed, modifiers.unit_speed, general, branch);
    if (!type.ship() || modifiers.sirens == 0) {
        return speed;
    }
    return steps.record("grepolis.step.sirens"_t,
                        speed * percent(100 + std::min<Amount>(percent_per_siren * modifiers.sirens, 100)),
                        speed, modifiers.sirens);
}

bool can_reach(ItemId unit, Destination destination) {
    return unit_type(unit).role != Role::Soldier || destination != Destination::OtherIsland;
}

ItemId slowest_unit(const Counts& army, const SpeedModifiers& modifiers) {
    const Counts counted = has_ships(army) ? units_with_roles(army, {Role::Warship, Role::Transport}) : army;
    return std::ranges::min_element(counted, {},
                                    [&](const Counts::Entry& entry) { return speed_of(entry.id, modifiers); })
        ->id;
}

Seconds travel_time(ItemId unit, const Rational& distance, const SpeedModifiers& modifiers, Steps steps) {
    const Rational speed = speed_of(unit, modifiers, steps);
    const Rational setup = setup_seconds(modifiers, steps);
    return steps.record("grepolis.step.travel"_t,
                        Seconds(floor(seconds_at_unit_speed * distance / speed + setup)), distance, speed,
                        setup);
}

Rational seconds_per_pixel(ItemId unit, const SpeedModifiers& modifiers) {
    return seconds_at_unit_speed / speed_of(unit, modifiers);
}

Rational distance_limit(ItemId unit, Seconds time, const SpeedModifiers& modifiers) {
    return (time.count() + 1 - setup_seconds(modifiers)) / seconds_per_pixel(unit, modifiers);
}

Rational distance_covered(ItemId unit, Seconds time, const SpeedModifiers& modifiers, Steps steps) {
    const Rational speed = speed_of(unit, modifiers, steps);
    const Rational setup = setup_seconds(modifiers);
    const Amount seconds = time.count();
    return steps.record("grepolis.step.distance_covered"_t,
                        (seconds + Rational(1, 2) - setup) * speed / seconds_at_unit_speed, seconds, setup,
                        speed);
}

} // namespace vzorce::grepolis
