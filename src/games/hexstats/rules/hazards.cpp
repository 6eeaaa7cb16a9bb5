#include "games/hexstats/rules/hazards.h"

#include "games/hexstats/rules/defence.h"

#include <algorithm>

namespace vzorce::hexstats {
namespace {

constexpr double armor_per_fire_defence = 10;
constexpr double max_fire_defence = 100;

double explosion_defence(const HazardGear& gear, Steps steps) {
    const double left_out = gear.protection_left_out();
    return steps.record("hexstats.step.explosion"_t,
                        (gear.armor - left_out + gear.blast_protection) * gear.unpierced, gear.armor,
                        left_out, gear.blast_protection, gear.unpierced);
}

double fire_defence(const HazardGear& gear, Steps steps) {
    const double left_out = gear.protection_left_out();
    return steps.record("hexstats.step.fire"_t,
                        std::min((gear.armor - left_out) / armor_per_fire_defence, max_fire_defence) +
                            gear.fire_protection,
                        gear.armor, left_out, gear.fire_protection);
}

} // namespace

double defence_against(Hazard hazard, const HazardGear& gear, Steps steps) {
    const Amount resistance = gear.resistance_counts ? gear.resistance : 0;
    switch (hazard) {
    case Hazard::Explosion: return with_resistance(explosion_defence(gear, steps), resistance, steps);
    case Hazard::Fire: return with_resistance(fire_defence(gear, steps), resistance, steps);
    case Hazard::Fall: return gear.fall_protection;
    case Hazard::Unstoppable: break;
    }
    return steps.record("hexstats.step.ignored"_t, 0.0);
}

} // namespace vzorce::hexstats
