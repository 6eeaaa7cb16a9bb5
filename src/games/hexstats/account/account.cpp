#include "games/hexstats/account/account.h"

#include "core/base/json_edit.h"

namespace vzorce::hexstats {

namespace {

constexpr std::string_view example =
    R"({"penetration_per_level_percent": 10, "protection_per_level": 5, "loadouts": {
    "1": {"name": "Excalibur", "attack_damage": 11, "ability_power": 9, "attack_speed": 1.6,
          "crit_chance_percent": 25, "armor": 100, "magic_resistance": 40},
    "2": {"name": "Labrys", "attack_damage": 13, "attack_speed": 1, "armor_penetration_percent": 40,
          "armor": 100, "magic_resistance": 40},
    "3": {"name": "Mordred", "opponent": true, "attack_damage": 13, "attack_speed": 1,
          "crit_chance_percent": 30, "armor": 160, "magic_resistance": 60}}})";

constexpr auto setting_inputs =
    std::to_array<const Input*>({&clicks_per_second, &power_per_level, &bonus_per_level,
                                 &penetration_per_level, &protection_per_level, &protection_counts});

bool is_opponent(const Inputs& loadout) {
    return loadout[of_opponent];
}
bool is_mine(const Inputs& loadout) {
    return !is_opponent(loadout);
}

Message describe_loadout(const Inputs& loadout, std::size_t number) {
    return name_or_number(loadout[given_name],
                          is_opponent(loadout) ? "hexstats.opponent_number"_t : "hexstats.in.loadouts.one"_t,
                          number);
}

constexpr Collection collection{&loadouts, describe_loadout};
constexpr Subject any_loadout{"loadout", &collection, "hexstats.in.loadouts"_t, "hexstats.in.loadouts.add"_t};
constexpr Subject me{"me", &collection, "hexstats.subject.mine"_t, "hexstats.in.loadouts.add"_t, is_mine};
constexpr Subject enemy{"opponent",
                        &collection,
                        "hexstats.duel.opponent"_t,
                        "hexstats.subject.add_opponent"_t,
                        is_opponent,
                        R"({"opponent": true})"};

// A loadout has what /hexstats prints. Potions and jumps belong to one fight, and so to the page.

std::vector<Binding> bindings_of(const OffenceInputs& inputs) {
    return {{inputs.attack, attacker.attack},
            {inputs.attack_damage, attacker.attack_damage},
            {inputs.ability_power, attacker.ability_power},
            {inputs.attack_speed, attacker.attack_speed},
            {inputs.shot_seconds, attacker.shot_seconds},
            {inputs.crit_chance, attacker.crit_chance},
            {inputs.armor_penetration, attacker.armor_penetration},
            {inputs.magic_penetration, attacker.magic_penetration}};
}

std::vector<Binding> bindings_of(const DefenceInputs& inputs, std::vector<Binding> others = {}) {
    others.insert(others.end(), {{inputs.health, defender.health},
                                 {inputs.armor, defender.armor},
                                 {inputs.magic_resistance, defender.magic_resistance},
                                 {inputs.projectile_protection, defender.projectile_protection}});
    return others;
}

/// Format 1 knew one loadout, the player's.
Json upgrade(Json profile) {
    if (Json first = take_values(profile, loadout_form().inputs()); !first.empty()) {
        put(profile, Path() / loadouts.name / "1", std::move(first));
    }
    return profile;
}

} // namespace

const Form& loadout_form() {
    const auto shoots = [](const Inputs& loadout) { return loadout[attacker.attack] != Attack::Melee; };
    static const Form form(
        {{.fields = {given_name, of_opponent, attacker.attack, attacker.attack_damage, attacker.ability_power,
                     attacker.attack_speed, Field(attacker.shot_seconds).when(shoots), attacker.crit_chance,
                     defender.health, defender.armor, defender.magic_resistance}},
         {.title = "hexstats.section.penetration_and_enchantments"_t,
          .fields = {attacker.armor_penetration, attacker.magic_penetration, protection,
                     defender.projectile_protection, fire_protection, blast_protection, fall_protection},
          .collapsed = true}});
    return form;
}

const AccountSchema& account_schema() {
    static const AccountSchema schema{
        Form({{.fields = {loadouts}}}, setting_inputs), {&collection}, example, upgrade};
    return schema;
}

const AccountPart* part::settings() {
    static const AccountPart part{.bindings = {clicks_per_second, power_per_level, bonus_per_level,
                                               penetration_per_level, protection_per_level,
                                               protection_counts}};
    return &part;
}

const AccountPart* part::my_offence() {
    static const AccountPart part{&me, bindings_of(attacker)};
    return &part;
}

const AccountPart* part::my_defence() {
    static const AccountPart part{
        &me, bindings_of(defender, {protection, fire_protection, blast_protection, fall_protection})};
    return &part;
}

const AccountPart* part::target() {
    static const AccountPart part{&enemy, bindings_of(defender)};
    return &part;
}

const AccountPart* part::opponent() {
    static const AccountPart part{&enemy, bindings_of(opponent_defender, bindings_of(opponent_attacker))};
    return &part;
}

const AccountPart* part::all_loadouts() {
    static const AccountPart part{.subject = &any_loadout, .list = &loadouts};
    return &part;
}

} // namespace vzorce::hexstats
