// Moon creation and moon destruction.
#pragma once

#include "core/base/rational.h"
#include "core/calculator/steps.h"
#include "games/ogame/data/ruleset.h"

#include <optional>

namespace vzorce::ogame {

inline constexpr Amount debris_per_moon_percent = 100'000;
inline constexpr Amount default_moon_cap_percent = 20;
/// The game draws a whole number between these two for a new moon's size.
inline constexpr int lowest_moon_roll = 10;
inline constexpr int highest_moon_roll = 20;
inline constexpr Amount largest_moon = 9400;

/// What changes the moon chance and size on the planet of the battle. The classic rules use the defaults.
struct MoonModifiers {
    Amount supra_refractor = 0;
    Amount cap_percent = default_moon_cap_percent; ///< Events raise it
};

/// The chance in percent, from the debris of one battle.
Rational moon_chance(Amount debris, const MoonModifiers& modifiers = {}, Steps steps = {});
Rational highest_moon_chance(const MoonModifiers& modifiers);

/// The least debris that gives the chance, which must not be above the highest.
Amount debris_for_chance(const Rational& chance_percent, const MoonModifiers& modifiers = {},
                         Steps steps = {});

/// The diameter in km. The debris must be enough for a chance above 0.
Amount moon_diameter(Amount debris, int roll, Ruleset ruleset, const MoonModifiers& modifiers = {},
                     Steps steps = {});

// The two rolls of a moon destruction, in percent. They are independent.
double moon_destruction_chance(Amount diameter, Amount deathstars, Steps steps = {});
double deathstar_loss_chance(Amount diameter, Steps steps = {});

/// Empty for a moon too large to be destroyed.
std::optional<Amount> deathstars_for_chance(Amount diameter, double chance_percent, Steps steps = {});

} // namespace vzorce::ogame
