// For the pages whose input is a list of weapons, armour sets or fighters.
#pragma once

#include "games/hexstats/calculators/loadout.h"

namespace vzorce::hexstats {

using RecordList = InputOf<std::vector<Inputs>>;

/// Starts the list as the player's own loadouts, each with the values that the list's records take.
void derive_from_loadouts(const RecordList& list, const AccountView& view, Inputs& derived);

/// The name and the fields of a weapon, followed by `more` in their collapsed section.
std::vector<Section> weapon_sections(std::initializer_list<Field> more = {});

/// Reads the record as a fighter with the inputs of `attacker` and `defender`. The error has its whole path.
Result<Fighter> read_listed_fighter(const Inputs& in, const RecordList& list, std::size_t index);

/// Makes the action set these inputs as `from` has them. Those that its form lacks are skipped.
void copy_inputs(const Inputs& from, std::initializer_list<const Input*> inputs, Action& action);

/// Whether `a` is less than `b` by more than a rounding error.
bool is_less(double a, double b);

} // namespace vzorce::hexstats
