// The attack planner's form, and how its inputs become a Battle.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"
#include "games/grepolis/rules/strength.h"

namespace vzorce::grepolis {

/// Both values are percentages.
struct Luck {
    double shown = 0; ///< The luck of the battle that the page shows in detail
    double range = 0; ///< Luck varies between -range and +range
};

inline constexpr auto defenders = input::counts("defenders", all_units, max_units);
/// Without it, no defenders mean an empty city.
inline constexpr auto defenders_unknown = input::flag("defenders_unknown");
inline constexpr auto luck_percent = input::decimal("luck_percent", -50, 50);

/// Another of the player's towns has the name of the one that attacks.
inline constexpr auto name_is_shared = input::flag("from_name_shared");

Form battle_form();
/// What the player knows about the attacked town, apart from its place and its owner's points.
std::vector<const Input*> target_inputs();

/// `army` attacks in place of the input `attackers`.
Result<Battle> read_battle(const Inputs& in, const Counts& army, Answer& out);
Luck read_luck(const Inputs& in);

} // namespace vzorce::grepolis
