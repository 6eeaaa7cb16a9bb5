// The tables and charts of a duel.
#pragma once

#include "core/calculator/figures.h"
#include "games/hexstats/calculators/duel_form.h"

namespace vzorce::hexstats {

Text name_of(Rhythm rhythm);

inline constexpr std::array summary_names{
    "hexstats.out.seconds_to_kill"_t, "hexstats.out.mean_hits"_t,       "hexstats.out.damage_per_second"_t,
    "hexstats.out.damage"_t,          "hexstats.out.critical_damage"_t, "hexstats.out.interval_seconds"_t};
/// A value for each of the summary_names.
std::vector<Quantity> summary_of(const KillEstimate& estimate);

Table side_by_side(const KillEstimate& own, const KillEstimate& theirs);

/// At least one of the two must kill.
Chart kill_chart(const KillEstimate& own, const KillEstimate& theirs, double head_start);
/// Leaves out the unlikely counts of a long fight.
Table hits_table(Text title, const KillEstimate& estimate);

/// These two apply only to a player in melee.
Table rhythm_table(const Duel& duel);
Chart rhythm_chart(const Duel& duel, const AttackRate& rate);

} // namespace vzorce::hexstats
