// What Armor and Magic Resistance do to a hit.
#pragma once

#include "core/calculator/steps.h"
#include "games/hexstats/rules/stats.h"

#include <optional>
#include <span>

namespace vzorce::hexstats {

/// Well above what the few operations of a hit lose, and well below any difference that a player can enter.
inline constexpr double relative_error = 1e-13;

/// A kill that takes more hits than this counts as never happening.
inline constexpr double max_hits = 1e12;

/// The share of a defence that these sources of penetration, each in percent, leave.
double unpierced_share(std::span<const double> penetrations, Steps steps = {});

double with_resistance(double defence, Amount level, Steps steps = {});

/// Armor or Magic Resistance, as it counts against this attack.
double defence_against(const Offence& offence, const Defence& target, Steps steps = {});

double damage_through(double defence, double hit, Steps steps = {});

double effective_health(double health, double defence, Steps steps = {});

/// Rounds up, but not for the error of a double: an exact kill is a kill.
double ceil_forgiving(double count);

/// Empty if it never dies.
std::optional<Amount> hits_to_kill(double health, double damage, Steps steps = {});

/// The least whole Armor or Magic Resistance that leaves some health after hits that add up to `total`, where
/// each point of it counts as `worth` points of defence and `other_defence` is there already.
double stat_to_survive(double total, double health, double worth, double other_defence = 0, Steps steps = {});

} // namespace vzorce::hexstats
