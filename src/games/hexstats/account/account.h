// A Hexstats account: named loadouts of the player and of opponents, and what enchantments do on the server.
#pragma once

#include "core/calculator/account.h"
#include "games/hexstats/account/fighter_inputs.h"

namespace vzorce::hexstats {

const Form& loadout_form();

inline constexpr auto of_opponent = input::flag("opponent");
inline constexpr int max_loadouts = 40;
inline constexpr auto loadouts = input::records("loadouts", loadout_form, 0, max_loadouts);

const AccountSchema& account_schema();

namespace part {

const AccountPart* settings();
const AccountPart* my_offence();
const AccountPart* my_defence();
/// An opponent's defence, under the same names as the player's own has elsewhere.
const AccountPart* target();
/// An opponent's offence and defence, under the names that start with `opponent_`.
const AccountPart* opponent();
const AccountPart* all_loadouts();

} // namespace part

} // namespace vzorce::hexstats
