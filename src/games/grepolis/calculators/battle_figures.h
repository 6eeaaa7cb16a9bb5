// The tables and the chart of the attack planner.
#pragma once

#include "core/calculator/figures.h"
#include "games/grepolis/calculators/battle_form.h"
#include "games/grepolis/rules/battle.h"
#include "games/grepolis/rules/planning.h"

namespace vzorce::grepolis {

/// Losses as a percentage of population. Each militia unit counts as 1.
struct LostPercent {
    double own;
    double theirs;
};

LostPercent lost_percent(const Battle& battle, const Outcome& outcome);

Table strength_table(const Strengths& strengths, double luck);
Table luck_table(const Battle& battle, const Strengths& strengths, Luck luck);
Chart luck_chart(const Battle& battle, const Strengths& strengths, Luck luck);
Table losses_table(const Battle& battle, const Outcome& outcome);
Table cost_table(const Battle& battle, const Outcome& outcome);

Table smallest_army_table(const Counts& sent, const Counts& smallest);
/// Lists how many of each kind of troops would win alone, with the cost of their ships. The army with the
/// least population comes first.
Table single_troops_table(const Battle& battle, const Mission& mission);
/// Lists how many of each kind of warship would win alone at sea, with the least population first.
Table single_ships_table(const Battle& battle, const Mission& mission);

} // namespace vzorce::grepolis
