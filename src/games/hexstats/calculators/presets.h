// Buttons that copy a vanilla weapon or mob into a page's fields, where the player can edit the numbers.
#pragma once

#include "games/hexstats/calculators/loadout.h"

namespace vzorce::hexstats {

Section preset_section();

/// Each of these does nothing unless the player has picked a weapon or a mob.
void add_weapon_action(Text label, const Inputs& in, const OffenceInputs& holder, Answer& out);
/// The action appends the weapon to a list whose records have the inputs of `attacker`.
void add_weapon_to_list_action(const InputOf<std::vector<Inputs>>& list, const Inputs& in, Answer& out);
/// `as_fighter` receives the mob's own attack. It is null on a page where the mob does not attack.
void add_mob_action(const Inputs& in, const DefenceInputs& target, const OffenceInputs* as_fighter,
                    Answer& out);

} // namespace vzorce::hexstats
