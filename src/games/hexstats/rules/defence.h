// What Armor and Magic Resistance do to a hit.
#pragma once

#include "core/calculator/steps.h"
#include "games/hexstats/rules/stats.h"

#include <optional>
#include <span>

namespace vzorce::hexstats {

/// The tolerance for rounding errors. It is well above the error of a hit's few operations, and well below
/// any difference that a player can enter.
inline constexpr double relative_error = 1e-13;

/// A kill that takes more hits than this counts as never happening.
inline constexpr double max_hits_to_kill = 1e12;

/// Returns the share of a defence that is left after these sources of penetration, each in percent.
double unpierced_share(std::span<const double> penetrations, Steps steps = {});

double with_resistance(double defence, Amount level, Steps steps = {});

/// Armor or Magic Resistance, as it counts against this attack.
double defence_against(const Offence& offence, const Defence& target, Steps steps = {});

double damage_through(double defence, double hit, Steps steps = {});

/// The Armor or Magic Resistance at which this attack's `hit` deals `damage`, which must be positive. The
/// target gives its Resistance and Projectile Protection. It is negative if the damage is too high for any.
double stat_from_damage(double damage, double hit, const Offence& offence, Defence target, Steps steps = {});

double effective_health(double health, double defence, Steps steps = {});

/// Rounds up, but ignores a rounding error, so that an exact kill does not take another hit.
double ceil_with_tolerance(double count);

/// Returns nothing if the target never dies.
std::optional<Amount> hits_to_kill(double health, double damage, Steps steps = {});

/// Returns the least whole Armor or Magic Resistance that survives hits that add up to `total`. Each point of
/// it gives `defence_per_point`, on top of `other_defence`.
double stat_to_survive(double total, double health, double defence_per_point, double other_defence = 0,
                       Steps steps = {});

} // namespace vzorce::hexstats
