#include "games/hexstats/calculators/duel_form.h"

#include "games/hexstats/calculators/presets.h"
#include "games/hexstats/calculators/upgrades.h"

namespace vzorce::hexstats {
namespace {

constexpr auto opponent_rhythm = input::choice<Rhythm>("opponent_rhythm", rhythms);
constexpr auto head_start =
    input::decimal("head_start_seconds", -1000, 1000).in(Unit::Seconds).in_steps_of(0.05);

/// One fighter's inputs, and the tests of how that fighter attacks.
struct Corner {
    const OffenceInputs* offence;
    const DefenceInputs* defence;
    const InputOf<Rhythm>* rhythm;
    bool (*melee)(const Inputs&);
    bool (*afar)(const Inputs&);
    bool in_profile;
};

constexpr Corner own_corner{.offence = &attacker,
                            .defence = &defender,
                            .rhythm = &own_rhythm,
                            .melee = attacks_in_melee,
                            .afar = attacks_from_afar,
                            .in_profile = true};
constexpr Corner opponent_corner{
    .offence = &opponent_attacker,
    .defence = &opponent_defender,
    .rhythm = &opponent_rhythm,
    .melee = [](const Inputs& in) { return in[opponent_attacker.attack] == Attack::Melee; },
    .afar = [](const Inputs& in) { return in[opponent_attacker.attack] != Attack::Melee; },
    .in_profile = false};

/// A stat that /hexstats prints, which for the player lives in the profile.
Field stat(const Corner& corner, const Input& input, bool (*test)(const Inputs&) = nullptr) {
    const Field field = Field(input).when(test);
    return corner.in_profile ? field.in_profile() : field;
}

Section main_stats(Text title, const Corner& corner, const Corner& other) {
    const OffenceInputs& offence = *corner.offence;
    const DefenceInputs& defence = *corner.defence;
    return {.title = title,
            .fields = {offence.attack, stat(corner, offence.attack_damage, corner.melee),
                       stat(corner, offence.ability_power, corner.afar),
                       stat(corner, offence.attack_speed, corner.melee),
                       Field(offence.shot_seconds).when(corner.afar), stat(corner, offence.crit_chance),
                       stat(corner, defence.health), stat(corner, defence.armor, other.melee),
                       stat(corner, defence.magic_resistance, other.afar)}};
}

Section further_stats(Text title, const Corner& corner, const Corner& other) {
    const OffenceInputs& offence = *corner.offence;
    const DefenceInputs& defence = *corner.defence;
    return {.title = title,
            .fields = {stat(corner, offence.armor_penetration, corner.melee),
                       stat(corner, offence.magic_penetration, corner.afar), offence.strength,
                       offence.weakness, defence.resistance, defence.absorption,
                       stat(corner, defence.projectile_protection, other.afar),
                       Field(offence.bonus_damage).when(corner.melee), Field(offence.jump).when(corner.melee),
                       offence.ignores_defence, Field(*corner.rhythm).when(corner.melee)},
            .folded = true};
}

Fighter read_fighter(const Inputs& in, const Corner& corner, Answer& out) {
    return {.offence = read_offence(in, *corner.offence, out),
            .defence = read_defence(in, *corner.defence, out),
            .rhythm = in[*corner.rhythm],
            .shot_seconds = in[corner.offence->shot_seconds]};
}

} // namespace

Form duel_form() {
    return Form(
        {main_stats("hexstats.duel.you"_t, own_corner, opponent_corner),
         further_stats("hexstats.section.own_more"_t, own_corner, opponent_corner),
         main_stats("hexstats.duel.opponent"_t, opponent_corner, own_corner),
         further_stats("hexstats.section.opponent_more"_t, opponent_corner, own_corner),
         preset_section(),
         {.title = "hexstats.section.fight"_t,
          .fields = {invulnerability, Field(clicks_per_second).in_profile(), head_start, hits_to_survive},
          .folded = true},
         upgrade_section()});
}

Arena read_arena(const Inputs& in) {
    return {.invulnerability = in[invulnerability],
            .clicks_per_second = in[clicks_per_second],
            .head_start = in[head_start]};
}

Duel read_duel(const Inputs& in, Answer& out) {
    return {.own = read_fighter(in, own_corner, out),
            .opponent = read_fighter(in, opponent_corner, out),
            .arena = read_arena(in)};
}

} // namespace vzorce::hexstats
