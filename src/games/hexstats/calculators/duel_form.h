// The duel's form, and how its inputs become a Duel.
#pragma once

#include "games/hexstats/calculators/loadout.h"
#include "games/hexstats/rules/duel.h"

namespace vzorce::hexstats {

inline constexpr std::array<std::string_view, 3> rhythms{"best", "full_charge", "fastest"};

inline constexpr auto own_rhythm = input::choice<Rhythm>("rhythm", rhythms);
inline constexpr auto invulnerability = input::flag("invulnerability").with_default(true);
inline constexpr auto head_start_seconds =
    input::decimal("head_start_seconds", -1000, 1000).in(Unit::Seconds).in_steps_of(0.05);

struct Duel {
    Fighter own;
    Fighter opponent;
    DuelSettings settings;
};

Form duel_form();

DuelSettings read_duel_settings(const Inputs& in);
Result<Duel> read_duel(const Inputs& in);

} // namespace vzorce::hexstats
