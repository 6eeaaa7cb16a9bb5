// The inputs that describe a fighter. A duel has two sets of them.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"
#include "games/hexstats/rules/stats.h"

#include <array>
#include <string_view>
#include <vector>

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
inline constexpr auto hits_to_survive = input::whole("hits_to_survive", 1, 1'000'000).with_default(1);

// Each of these fails for values that the server's guide leaves undefined.
Result<double> read_unpierced(const Inputs& in, const InputOf<std::vector<double>>& penetration,
                              Steps steps = {});
Result<Offence> read_offence(const Inputs& in, const OffenceInputs& inputs, Steps steps = {});
Result<Defence> read_defence(const Inputs& in, const DefenceInputs& inputs);

/// Adds a note for each assumption about this attack that the guide does not cover.
void note_assumptions(const Offence& offence, const Defence& target, Answer& out);

inline bool attacks_in_melee(const Inputs& in) {
    return in[attacker.attack] == Attack::Melee;
}

inline bool attacks_at_range(const Inputs& in) {
    return !attacks_in_melee(in);
}

} // namespace vzorce::hexstats
