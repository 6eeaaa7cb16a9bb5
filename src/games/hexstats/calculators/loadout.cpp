#include "games/hexstats/calculators/loadout.h"

#include "games/hexstats/rules/defence.h"

#include <algorithm>
#include <utility>

namespace vzorce::hexstats {

Result<double> read_unpierced(const Inputs& in, const InputOf<std::vector<double>>& penetration,
                              Steps steps) {
    const std::vector<double>& sources = in[penetration];
    if (std::ranges::any_of(sources, [](double source) { return source >= 100; })) [[unlikely]] {
        return fail("hexstats.error.penetration"_t, std::string(penetration.name));
    }
    return unpierced_share(sources, steps);
}

Result<Offence> read_offence(const Inputs& in, const OffenceInputs& inputs, Steps steps) {
    const Attack attack = in[inputs.attack];
    const bool melee = attack == Attack::Melee;
    // The penetration of the other kind of attack is not used, but it must be valid too.
    if (const auto unused = read_unpierced(in, inputs.penetration(!melee)); !unused) [[unlikely]] {
        return fail(unused.error());
    }
    const auto unpierced = read_unpierced(in, inputs.penetration(melee), steps);
    if (!unpierced) [[unlikely]] {
        return fail(unpierced.error());
    }
    return Offence{.attack = attack,
                   .power = in[inputs.power(melee)],
                   .bonus_damage = in[inputs.bonus_damage],
                   .attack_speed = in[inputs.attack_speed],
                   .crit_chance = in[inputs.crit_chance] / 100,
                   .unpierced = *unpierced,
                   .strength = in[inputs.strength],
                   .weakness = in[inputs.weakness],
                   .jump = in[inputs.jump],
                   .ignores_defence = in[inputs.ignores_defence]};
}

Result<Defence> read_defence(const Inputs& in, const DefenceInputs& inputs) {
    const Amount resistance = in[inputs.resistance];
    if (resistance > max_resistance) [[unlikely]] {
        return fail({"hexstats.error.resistance"_t, {max_resistance}}, std::string(inputs.resistance.name));
    }
    return Defence{.health = in[inputs.health],
                   .absorption = in[inputs.absorption],
                   .armor = in[inputs.armor],
                   .magic_resistance = in[inputs.magic_resistance],
                   .projectile_protection = in[inputs.projectile_protection],
                   .resistance = resistance};
}

Result<void> check_protection(const Inputs& in) {
    if (in[protection] > in[defender.armor]) {
        return fail({"hexstats.error.protection"_t, {in[defender.armor]}}, std::string(protection.name));
    }
    return {};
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

void note_early_jumps(const Offence& offence, Answer& out) {
    if (offence.melee() && offence.jump) {
        out.note("hexstats.note.early_jumps"_t);
    }
}

} // namespace vzorce::hexstats
