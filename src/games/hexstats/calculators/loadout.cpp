#include "games/hexstats/calculators/loadout.h"

#include "games/hexstats/rules/defence.h"

#include <utility>

namespace vzorce::hexstats {
namespace {

void refuse_full_penetration(const std::vector<double>& sources, const Input& input, Answer& out) {
    for (const double source : sources) {
        if (source >= 100) [[unlikely]] {
            out.refuse(input.name, "hexstats.error.penetration"_t);
        }
    }
}

} // namespace

double read_unpierced(const Inputs& in, const InputOf<std::vector<double>>& penetration, Answer& out,
                      Steps steps) {
    const std::vector<double>& sources = in[penetration];
    refuse_full_penetration(sources, penetration, out);
    return unpierced_share(sources, steps);
}

Offence read_offence(const Inputs& in, const OffenceInputs& inputs, Answer& out, Steps steps) {
    const Attack attack = in[inputs.attack];
    const bool melee = attack == Attack::Melee;
    refuse_full_penetration(in[inputs.penetration(!melee)], inputs.penetration(!melee), out);
    return {.attack = attack,
            .power = in[inputs.power(melee)],
            .bonus_damage = in[inputs.bonus_damage],
            .attack_speed = in[inputs.attack_speed],
            .crit_chance = in[inputs.crit_chance] / 100,
            .unpierced = read_unpierced(in, inputs.penetration(melee), out, steps),
            .strength = in[inputs.strength],
            .weakness = in[inputs.weakness],
            .jump = in[inputs.jump],
            .ignores_defence = in[inputs.ignores_defence]};
}

Defence read_defence(const Inputs& in, const DefenceInputs& inputs, Answer& out) {
    const Amount resistance = in[inputs.resistance];
    if (resistance > highest_resistance) [[unlikely]] {
        out.refuse(inputs.resistance.name, {"hexstats.error.resistance"_t, {highest_resistance}});
    }
    return {.health = in[inputs.health],
            .absorption = in[inputs.absorption],
            .armor = in[inputs.armor],
            .magic_resistance = in[inputs.magic_resistance],
            .projectile_protection = in[inputs.projectile_protection],
            .resistance = resistance};
}

void note_assumptions(const Offence& offence, const Defence& target, Answer& out) {
    const Attack attack = offence.attack;
    const std::array<std::pair<bool, Text>, 7> assumptions{{
        {offence.strength > 0 && offence.weakness > 0, "hexstats.note.both_potions"_t},
        {offence.melee() && offence.jump && offence.crit_chance > 0, "hexstats.note.jump_and_chance"_t},
        {offence.melee() && offence.bonus_damage > 0, "hexstats.note.bonus"_t},
        {attack == Attack::Arrow, "hexstats.note.full_draw"_t},
        {attack == Attack::ThrownTrident, "hexstats.note.trident"_t},
        {attack == Attack::Fireball || attack == Attack::Potion, "hexstats.note.other_shots"_t},
        {target.resistance > 0 && defence_against(offence, target) == 0, "hexstats.note.bare_resistance"_t},
    }};
    for (const auto& [applies, text] : assumptions) {
        if (applies) {
            out.note(text);
        }
    }
}

} // namespace vzorce::hexstats
