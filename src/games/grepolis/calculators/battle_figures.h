// The tables and the chart of the attack planner.
#pragma once

#include "core/calculator/figures.h"
#include "games/grepolis/calculators/battle_form.h"
#include "games/grepolis/rules/battle.h"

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
/// Lists how many of each unit of the branch would win alone at this luck, with the least population first.
Table single_unit_table(const Battle& battle, double luck, Branch branch, bool with_bunks);

} // namespace vzorce::grepolis
