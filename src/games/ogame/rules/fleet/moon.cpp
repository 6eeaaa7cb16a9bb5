#include "games/ogame/rules/fleet/moon.h"

#include "games/ogame/rules/fleet/roots.h"

#include <algorithm>
#include <cmath>

namespace vzorce::ogame {
namespace {

/// Each level of the Supra Refractor adds half a percent to the chance and to the diameter.
Rational refractor_factor(const MoonModifiers& modifiers) {
    return 1 + Rational(modifiers.supra_refractor, 200);
}

double root(Amount number) {
    return std::sqrt(static_cast<double>(number));
}

} // namespace

Rational moon_chance(Amount debris, const MoonModifiers& modifiers, Steps steps) {
    const Amount chance = steps.record_in(Unit::Percent, "ogame.step.moon_chance"_t,
                                          std::min(modifiers.cap_percent, debris / debris_per_moon_percent),
                                          modifiers.cap_percent, debris);
    if (modifiers.supra_refractor == 0) {
        return chance;
    }
    return steps.record_in(Unit::Percent, "ogame.step.moon_chance_refracted"_t,
                           chance * refractor_factor(modifiers), chance, modifiers.supra_refractor);
}

Rational highest_moon_chance(const MoonModifiers& modifiers) {
    return modifiers.cap_percent * refractor_factor(modifiers);
}

Amount debris_for_chance(const Rational& chance_percent, const MoonModifiers& modifiers, Steps steps) {
    const Amount debris = debris_per_moon_percent * ceil(chance_percent / refractor_factor(modifiers));
    return steps.record(modifiers.supra_refractor == 0 ? "ogame.step.debris_needed"_t
                                                       : "ogame.step.debris_needed_refracted"_t,
                        debris, chance_percent, modifiers.supra_refractor);
}

Amount moon_diameter(Amount debris, int roll, Ruleset ruleset, const MoonModifiers& modifiers, Steps steps) {
    const Rational counted(std::min(debris, default_moon_cap_percent * debris_per_moon_percent),
                           debris_per_moon_percent);
    const Rational mass = ruleset == Ruleset::Classic ? Rational(floor(counted)) : counted;
    const Rational scale = 1000 * refractor_factor(modifiers);
    const Amount diameter = std::min(largest_moon, floor_sqrt(scale * scale * (roll + 3 * mass)));
    return steps.record(modifiers.supra_refractor == 0 ? "ogame.step.moon_diameter"_t
                                                       : "ogame.step.moon_diameter_refracted"_t,
                        diameter, roll, mass, modifiers.supra_refractor);
}

double moon_destruction_chance(Amount diameter, Amount deathstars, Steps steps) {
    const double chance = std::min(100.0, std::max(0.0, 100 - root(diameter)) * root(deathstars));
    return steps.record_in(Unit::Percent, "ogame.step.moon_destroyed"_t, chance, diameter, deathstars);
}

double deathstar_loss_chance(Amount diameter, Steps steps) {
    return steps.record_in(Unit::Percent, "ogame.step.deathstars_lost"_t, root(diameter) / 2, diameter);
}

std::optional<Amount> deathstars_for_chance(Amount diameter, double chance_percent, Steps steps) {
    const Rational with_one = 100 - square_root(diameter);
    if (with_one <= 0) {
        return std::nullopt;
    }
    const Rational ratio = exact(chance_percent) / with_one;
    return steps.record("ogame.step.deathstars_needed"_t, ceil(ratio * ratio), chance_percent, diameter);
}

} // namespace vzorce::ogame
