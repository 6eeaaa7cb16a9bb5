// The inputs that describe a fighter. A duel has two sets of them.
#pragma once

#include "core/calculator/input.h"
#include "games/hexstats/rules/duel.h"
#include "games/hexstats/rules/enchantments.h"
#include "games/hexstats/rules/stats.h"

namespace vzorce::hexstats {

inline constexpr double max_stat = 1e9;

/// These declare an input under any name, so that both fighters can have one.
namespace declare {

inline constexpr std::array<std::string_view, 5> attacks{"melee", "arrow", "thrown_trident", "fireball",
                                                         "potion"};

constexpr auto stat(std::string_view name) {
    return input::decimal(name, 0, max_stat);
}

constexpr auto health(std::string_view name) {
    return input::decimal(name, 0.001, max_stat).with_default(player_health);
}

constexpr auto attack_speed(std::string_view name) {
    return input::decimal(name, 0.001, 1024).with_default(1).in_steps_of(0.1);
}

constexpr auto shot_seconds(std::string_view name) {
    return input::decimal(name, 0.05, 1000).with_default(1).in(Unit::Seconds).in_steps_of(0.05);
}

/// The game's commands allow levels up to 255.
constexpr auto effect(std::string_view name) {
    return input::whole(name, 0, 255);
}

} // namespace declare

struct OffenceInputs {
    InputOf<Attack> attack;
    InputOf<double> attack_damage;
    InputOf<double> ability_power;
    InputOf<double> bonus_damage;
    InputOf<double> attack_speed;
    InputOf<double> shot_seconds;
    InputOf<double> crit_chance;
    InputOf<std::vector<double>> armor_penetration;
    InputOf<std::vector<double>> magic_penetration;
    InputOf<Amount> strength;
    InputOf<Amount> weakness;
    InputOf<bool> jump;
    InputOf<bool> ignores_defence;

    [[nodiscard]] const InputOf<double>& power(bool melee) const {
        return melee ? attack_damage : ability_power;
    }
    [[nodiscard]] const InputOf<std::vector<double>>& penetration(bool melee) const {
        return melee ? armor_penetration : magic_penetration;
    }
};

struct DefenceInputs {
    InputOf<double> health;
    InputOf<double> absorption;
    InputOf<double> armor;
    InputOf<double> magic_resistance;
    InputOf<double> projectile_protection;
    InputOf<Amount> resistance;
};

inline constexpr OffenceInputs attacker{
    .attack = input::choice<Attack>("attack", declare::attacks),
    .attack_damage = declare::stat("attack_damage"),
    .ability_power = declare::stat("ability_power"),
    .bonus_damage = declare::stat("bonus_damage"),
    .attack_speed = declare::attack_speed("attack_speed"),
    .shot_seconds = declare::shot_seconds("shot_seconds"),
    .crit_chance = input::decimal("crit_chance_percent", 0, 100),
    .armor_penetration = input::decimals("armor_penetration_percent", 0, 100),
    .magic_penetration = input::decimals("magic_penetration_percent", 0, 100),
    .strength = declare::effect("strength"),
    .weakness = input::whole("weakness", 0, max_weakness),
    .jump = input::flag("jump"),
    .ignores_defence = input::flag("ignores_defence")};

inline constexpr DefenceInputs defender{.health = declare::health("health"),
                                        .absorption = declare::stat("absorption"),
                                        .armor = declare::stat("armor"),
                                        .magic_resistance = declare::stat("magic_resistance"),
                                        .projectile_protection = declare::stat("projectile_protection"),
                                        .resistance = declare::effect("resistance")};

inline constexpr auto fire_protection = declare::stat("fire_protection");
inline constexpr auto protection = declare::stat("protection");
inline constexpr auto protection_counts = input::flag("protection_counts");
inline constexpr auto blast_protection = declare::stat("blast_protection");
inline constexpr auto fall_protection = declare::stat("fall_protection");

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

inline constexpr auto clicks_per_second =
    input::decimal("clicks_per_second", 1, 20).with_default(DuelSettings().clicks_per_second);
inline constexpr auto power_per_level =
    declare::stat("power_per_level").with_default(vanilla_power_per_level).in_steps_of(0.5);
inline constexpr auto bonus_per_level =
    declare::stat("bonus_per_level").with_default(vanilla_bonus_per_level).in_steps_of(0.5);
inline constexpr auto penetration_per_level = input::decimal("penetration_per_level_percent", 0, 99);
inline constexpr auto protection_per_level = declare::stat("protection_per_level");
inline constexpr auto given_name = input::line("name");

} // namespace vzorce::hexstats
