// Buttons that copy a vanilla weapon or mob into a page's fields, where the player can edit the numbers.
#pragma once

#include "games/hexstats/calculators/loadout.h"

namespace vzorce::hexstats {

Section preset_section();

/// Each does nothing unless the player has picked one.
void offer_weapon(Text label, const Inputs& in, const OffenceInputs& holder, Answer& out);
/// As one more record of a list whose records have the inputs of `attacker`.
void offer_weapon_for_list(const InputOf<std::vector<Inputs>>& list, const Inputs& in, Answer& out);
/// `as_fighter` takes the mob's own attack, on a page that has one.
void offer_mob(const Inputs& in, const DefenceInputs& target, const OffenceInputs* as_fighter, Answer& out);

} // namespace vzorce::hexstats
