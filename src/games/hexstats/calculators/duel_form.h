// The duel's form, and how its inputs become a Duel.
#pragma once

#include "games/hexstats/calculators/loadout.h"
#include "games/hexstats/rules/duel.h"

namespace vzorce::hexstats {

inline constexpr OffenceInputs opponent_attacker{
    .attack = input::choice<Attack>("opponent_attack", declare::attacks),
    .attack_damage = declare::stat("opponent_attack_damage"),
    .ability_power = declare::stat("opponent_ability_power"),
    .bonus_damage = declare::stat("opponent_bonus_damage"),
    .attack_speed = declare::attack_speed("opponent_attack_speed"),
    .shot_seconds = declare::shot_seconds("opponent_shot_seconds"),
    .crit_chance = input::decimal("opponent_crit_chance_percent", 0, 100),
    .armor_penetration = input::decimals("opponent_armor_penetration_percent", 0, 100),
    .magic_penetration = input::decimals("opponent_magic_penetration_percent", 0, 100),
    .strength = declare::effect("opponent_strength"),
    .weakness = input::whole("opponent_weakness", 0, max_weakness),
    .jump = input::flag("opponent_jump"),
    .ignores_defence = input::flag("opponent_ignores_defence")};

inline constexpr DefenceInputs opponent_defender{
    .health = declare::health("opponent_health"),
    .absorption = declare::stat("opponent_absorption"),
    .armor = declare::stat("opponent_armor"),
    .magic_resistance = declare::stat("opponent_magic_resistance"),
    .projectile_protection = declare::stat("opponent_projectile_protection"),
    .resistance = declare::effect("opponent_resistance")};

inline constexpr std::array<std::string_view, 3> rhythms{"best", "full_charge", "fastest"};

inline constexpr auto own_rhythm = input::choice<Rhythm>("rhythm", rhythms);
inline constexpr auto invulnerability = input::flag("invulnerability").with_default(true);
inline constexpr auto clicks_per_second =
    input::decimal("clicks_per_second", 1, 20).with_default(DuelSettings().clicks_per_second);

struct Duel {
    Fighter own;
    Fighter opponent;
    DuelSettings settings;
};

Form duel_form();

DuelSettings read_duel_settings(const Inputs& in);
Result<Duel> read_duel(const Inputs& in);

} // namespace vzorce::hexstats
