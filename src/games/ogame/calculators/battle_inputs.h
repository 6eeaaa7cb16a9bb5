// The inputs of the battle simulator. The fleet search shares most of them.
#pragma once

#include "core/form.h"
#include "core/input.h"
#include "games/ogame/calculators/common.h"

namespace vzorce::ogame::battle_input {

inline constexpr int most_fleets = 16;
inline constexpr Amount most_runs = 1'000'000;

// A fleet holds the common inputs `ships`, `defence`, `research`, `class`, `alliance_class` and the lifeform
// bonuses; a defender also `engineer`, and an attacker its own `from`.
const Form& attacker_form();
const Form& defender_form();

/// In a fleet: it has the research, class and bonuses that stand beside the fleets, which the page keeps in
/// the profile.
inline constexpr auto mine = input::flag("mine");

inline constexpr auto attackers = input::records("attackers", attacker_form, 0, most_fleets);
inline constexpr auto defenders = input::records("defenders", defender_form, 0, most_fleets);

inline constexpr auto metal = input::whole("metal");
inline constexpr auto crystal = input::whole("crystal");
inline constexpr auto deuterium = input::whole("deuterium");
inline constexpr auto loot_percent = input::decimal("loot_percent", 0, 100).or_else(50).in_steps_of(25);
inline constexpr auto from = input::coordinates("from", {max_galaxies, max_systems, 16}).optional();
inline constexpr auto to = input::coordinates("to", {max_galaxies, max_systems, 16}).optional();

} // namespace vzorce::ogame::battle_input
