#include "games/grepolis/rules/travel.h"

#include <algorithm>
#include <cmath>

namespace vzorce::grepolis {
namespace {

constexpr Amount seconds_per_pixel = 50; ///< At speed 1

Amount general_percent(const Pace& pace) {
    constexpr Amount boost = 30;
    constexpr Amount atalanta = 10;
    return (pace.movement_boost ? boost : 0) + (pace.atalanta_level > 0 ? atalanta + pace.atalanta_level : 0);
}

Amount branch_percent(int unit, const Pace& pace) {
    constexpr Amount research = 10;
    constexpr Amount lighthouse = 15;
    if (!unit_type(unit).ship()) {
        return pace.meteorology ? research : 0;
    }
    return (pace.cartography ? research : 0) + (pace.lighthouse ? lighthouse : 0) +
           (pace.set_sail && unit == id::colony_ship ? research : 0);
}

} // namespace

double distance_between(Island from, Island to, Steps steps) {
    constexpr Amount pixels_per_field = 128;
    // Odd columns of the map lie half a field lower.
    const auto top = [](Island island) {
        return pixels_per_field * island.y + island.x % 2 * pixels_per_field / 2;
    };
    const Amount across = std::abs(to.x - from.x) * pixels_per_field;
    const Amount down = std::abs(top(to) - top(from));
    return steps.record("grepolis.step.distance"_t,
                        std::sqrt(static_cast<double>(across * across + down * down)), across, down);
}

Rational setup_seconds(const Pace& pace, Steps steps) {
    constexpr Seconds at_speed_one = 900;
    constexpr Seconds shortest = 60;
    return steps.record_in(Unit::Seconds, "grepolis.step.setup"_t,
                           std::max<Rational>(shortest, at_speed_one / pace.world_speed), pace.world_speed);
}

Rational speed_of(int unit, const Pace& pace, Steps steps) {
    constexpr Amount percent_per_siren = 2;
    const UnitType& type = unit_type(unit);
    const Rational general = percent(100 + general_percent(pace));
    const Rational branch = percent(100 + branch_percent(unit, pace));
    Rational speed = steps.record("grepolis.step.speed"_t, type.speed * pace.unit_speed * general * branch,
                                  name_of(unit), type.speed, pace.unit_speed, general, branch);
    if (!type.ship() || pace.sirens == 0) {
        return speed;
    }
    return steps.record("grepolis.step.sirens"_t,
                        speed * percent(100 + std::min<Amount>(percent_per_siren * pace.sirens, 100)), speed,
                        pace.sirens);
}

int pace_setter(const Counts& army, const Pace& pace) {
    const Counts counted = has_ships(army) ? part_of(army, {Role::Warship, Role::Transport}) : army;
    return std::ranges::min_element(counted, {},
                                    [&](const Counts::Entry& entry) { return speed_of(entry.id, pace); })
        ->id;
}

Seconds travel_seconds(int unit, const Rational& distance, const Pace& pace, Steps steps) {
    const Rational speed = speed_of(unit, pace, steps);
    const Rational setup = setup_seconds(pace, steps);
    return steps.record_in(Unit::Seconds, "grepolis.step.travel"_t,
                           floor(seconds_per_pixel * distance / speed + setup), distance, speed, setup);
}

Rational distance_covered(int unit, Seconds seconds, const Pace& pace, Steps steps) {
    const Rational speed = speed_of(unit, pace, steps);
    const Rational setup = setup_seconds(pace);
    return steps.record("grepolis.step.distance_covered"_t,
                        (seconds + Rational(1, 2) - setup) * speed / seconds_per_pixel, seconds, setup,
                        speed);
}

} // namespace vzorce::grepolis
