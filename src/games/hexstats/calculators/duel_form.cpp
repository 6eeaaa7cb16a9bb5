#include "games/hexstats/calculators/duel_form.h"

#include "games/hexstats/calculators/presets.h"
#include "games/hexstats/calculators/upgrades.h"

namespace vzorce::hexstats {
namespace {

constexpr auto opponent_rhythm = input::choice<Rhythm>("opponent_rhythm", rhythms);

/// One fighter's inputs, and the tests of how that fighter attacks.
struct FighterInputs {
    const OffenceInputs* offence;
    const DefenceInputs* defence;
    const InputOf<Rhythm>* rhythm;
    bool (*melee)(const Inputs&);
    bool (*ranged)(const Inputs&);
};

constexpr FighterInputs own_inputs{.offence = &attacker,
                                   .defence = &defender,
                                   .rhythm = &own_rhythm,
                                   .melee = attacks_in_melee,
                                   .ranged = attacks_at_range};
constexpr FighterInputs opponent_inputs{
    .offence = &opponent_attacker,
    .defence = &opponent_defender,
    .rhythm = &opponent_rhythm,
    .melee = [](const Inputs& in) { return in[opponent_attacker.attack] == Attack::Melee; },
    .ranged = [](const Inputs& in) { return in[opponent_attacker.attack] != Attack::Melee; }};

Section main_stats(Text title, const FighterInputs& fighter, const FighterInputs& other) {
    const OffenceInputs& offence = *fighter.offence;
    const DefenceInputs& defence = *fighter.defence;
    return {.title = title,
            .fields = {offence.attack, Field(offence.attack_damage).when(fighter.melee),
                       Field(offence.ability_power).when(fighter.ranged),
                       Field(offence.attack_speed).when(fighter.melee),
                       Field(offence.shot_seconds).when(fighter.ranged), offence.crit_chance, defence.health,
                       Field(defence.armor).when(other.melee),
                       Field(defence.magic_resistance).when(other.ranged)}};
}

Section further_stats(Text title, const FighterInputs& fighter, const FighterInputs& other) {
    const OffenceInputs& offence = *fighter.offence;
    const DefenceInputs& defence = *fighter.defence;
    return {.title = title,
            .fields = {Field(offence.armor_penetration).when(fighter.melee),
                       Field(offence.magic_penetration).when(fighter.ranged), offence.strength,
                       offence.weakness, defence.resistance, defence.absorption,
                       Field(defence.projectile_protection).when(other.ranged),
                       Field(offence.bonus_damage).when(fighter.melee),
                       Field(offence.jump).when(fighter.melee), offence.ignores_defence,
                       Field(*fighter.rhythm).when(fighter.melee)},
            .collapsed = true};
}

Result<Fighter> read_fighter(const Inputs& in, const FighterInputs& fighter) {
    const auto offence = read_offence(in, *fighter.offence);
    const auto defence = read_defence(in, *fighter.defence);
    if (!offence || !defence) {
        return fail(offence ? defence.error() : offence.error());
    }
    return Fighter{.offence = *offence,
                   .defence = *defence,
                   .rhythm = in[*fighter.rhythm],
                   .shot_seconds = in[fighter.offence->shot_seconds]};
}

} // namespace

Form duel_form() {
    return Form({main_stats("hexstats.duel.you"_t, own_inputs, opponent_inputs),
                 further_stats("hexstats.section.own_more"_t, own_inputs, opponent_inputs),
                 main_stats("hexstats.duel.opponent"_t, opponent_inputs, own_inputs),
                 further_stats("hexstats.section.opponent_more"_t, opponent_inputs, own_inputs),
                 preset_section(),
                 {.title = "hexstats.section.fight"_t,
                  .fields = {invulnerability, clicks_per_second, head_start_seconds, hits_to_survive},
                  .collapsed = true},
                 upgrade_section()});
}

DuelSettings read_duel_settings(const Inputs& in) {
    return {.invulnerability = in[invulnerability],
            .clicks_per_second = in[clicks_per_second],
            .head_start = in[head_start_seconds]};
}

Result<Duel> read_duel(const Inputs& in) {
    const auto own = read_fighter(in, own_inputs);
    const auto opponent = read_fighter(in, opponent_inputs);
    if (!own || !opponent) {
        return fail(own ? opponent.error() : own.error());
    }
    return Duel{.own = *own, .opponent = *opponent, .settings = read_duel_settings(in)};
}

} // namespace vzorce::hexstats
