#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/calculators/duel_figures.h"
#include "games/hexstats/calculators/presets.h"
#include "games/hexstats/calculators/shared_figures.h"
#include "games/hexstats/calculators/upgrades.h"
#include "games/hexstats/rules/defence.h"

namespace vzorce::hexstats::duel_calculator {
namespace {

constexpr Output win_percent{"win_percent", Prominence::Headline};
constexpr Output draw_percent{"draw_percent"};
constexpr Output loss_percent{"loss_percent"};
constexpr Output early_finish{"early_finish_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output defence_needed{"defence_needed"};

struct KillOutputs {
    Output damage_per_second;
    Output seconds_to_kill;
    Output mean_hits;
    Output interval;
};

constexpr KillOutputs own_outputs{{"damage_per_second", Prominence::Headline},
                                  {"seconds_to_kill", Prominence::Headline, Unit::Seconds},
                                  {"mean_hits", Prominence::Hidden},
                                  {"interval_seconds", Prominence::Hidden, Unit::Seconds}};
constexpr KillOutputs opponent_outputs{{"opponent_damage_per_second", Prominence::Hidden},
                                       {"opponent_seconds_to_kill", Prominence::Hidden, Unit::Seconds},
                                       {"opponent_mean_hits", Prominence::Hidden},
                                       {"opponent_interval_seconds", Prominence::Hidden, Unit::Seconds}};

void report(const KillEstimate& estimate, const KillOutputs& outputs, Answer& out) {
    out.set(outputs.damage_per_second, estimate.damage_per_second);
    out.set(outputs.interval, estimate.rate.interval);
    if (const auto seconds = estimate.mean_seconds()) {
        out.set(outputs.mean_hits, estimate.odds.mean());
        out.set(outputs.seconds_to_kill, *seconds);
    }
}

void answer_survival(const Inputs& in, const Duel& duel, const KillEstimate& theirs, Answer& out) {
    const Offence& offence = duel.opponent.offence;
    if (offence.ignores_defence || theirs.opening.raw == 0) {
        return;
    }
    const Amount hits = in[hits_to_survive];
    const double needed =
        stat_to_survive_hits(duel.opponent, duel.own.defence, duel.settings, hits, out.steps());
    if (needed > static_cast<double>(max_amount)) {
        return;
    }
    out.set(defence_needed, needed);
    if (needed == 0 && !in.has(hits_to_survive)) { // Nobody asked, and it would read as advice
        out.demote(defence_needed, Prominence::Hidden);
    }
    if (out.detailed()) {
        out.add_remark(defence_needed,
                       {needed > 0 ? "hexstats.duel.to_survive"_t : "hexstats.duel.survive_anyway"_t,
                        {offence.melee() ? "hexstats.in.armor"_t : "hexstats.in.magic_resistance"_t, hits}});
    }
}

void add_figures(const Inputs& in, const Duel& duel, const KillEstimate& own, const KillEstimate& theirs,
                 Answer& out) {
    out.add(side_by_side(own, theirs));
    if (auto upgrades = upgrade_table(in, duel)) {
        out.add(std::move(*upgrades));
        out.note("hexstats.upgrade.meaning"_t);
        out.note("hexstats.upgrade.limits"_t);
    }
    if (!own.odds.never() || !theirs.odds.never()) {
        out.add(kill_chart(own, theirs, duel.settings.head_start));
    }
    if (!own.odds.never()) {
        out.add(hits_table("hexstats.duel.own_hits"_t, own));
    }
    if (!theirs.odds.never()) {
        out.add(hits_table("hexstats.duel.opponent_hits"_t, theirs));
    }
    if (duel.own.offence.melee()) {
        out.add(rhythm_table(duel));
        out.add(rhythm_chart(duel, own.rate));
    }
}

void explain(const Inputs& in, const Duel& duel, const KillEstimate& own, const KillEstimate& theirs,
             Answer& out) {
    if (duel.own.offence.melee()) {
        out.add_remark(
            own_outputs.seconds_to_kill,
            {"hexstats.duel.swinging"_t, {name_of(own.rate.rhythm), as_duration(own.rate.interval)}});
    }
    if (own.rate.damage_per_second() < own.damage_per_second) {
        out.add_remark(own_outputs.damage_per_second, "hexstats.duel.long_fight"_t);
    }
    if (own.odds.never()) {
        out.warn("hexstats.hit.never_kills"_t);
    }
    if (!own.odds.exact || !theirs.odds.exact) {
        out.warn({"hexstats.duel.too_long"_t, {max_exact_hits}});
    }
    add_weapon_action("hexstats.vanilla.take"_t, in, attacker, out);
    add_weapon_action("hexstats.vanilla.give"_t, in, opponent_attacker, out);
    add_mob_action(in, opponent_defender, &opponent_attacker, out);
    out.note("hexstats.duel.model"_t);
    note_early_jumps(duel.own.offence, out);
    note_early_jumps(duel.opponent.offence, out);
    note_assumptions(duel.own.offence, duel.opponent.defence, out);
    note_assumptions(duel.opponent.offence, duel.own.defence, out);
    note_how_to_read(out);
    out.note("hexstats.note.rounding"_t);
}

void answer(const Inputs& in, Answer& out) {
    const auto parsed = read_duel(in);
    if (!parsed) {
        out.refuse(parsed.error());
        return;
    }
    const Duel& duel = *parsed;
    const Steps steps = out.steps();
    steps.heading("hexstats.duel.you"_t);
    unpierced_share(in[attacker.penetration(duel.own.offence.melee())], steps);
    const KillEstimate own = estimate_kill(duel.own, duel.opponent.defence, duel.settings, steps);
    steps.heading("hexstats.duel.opponent"_t);
    unpierced_share(in[opponent_attacker.penetration(duel.opponent.offence.melee())], steps);
    const KillEstimate theirs = estimate_kill(duel.opponent, duel.own.defence, duel.settings, steps);
    report(own, own_outputs, out);
    report(theirs, opponent_outputs, out);
    answer_survival(in, duel, theirs, out);

    const Chances chances = chances_of(own, theirs, duel.settings.head_start);
    steps.heading("hexstats.duel.title"_t);
    const double wins = steps.record_in(Unit::Percent, "hexstats.step.win"_t, 100 * chances.win);
    out.set(win_percent, Quantity(wins).with_tone(chances.win < chances.loss ? Tone::Bad : Tone::Plain));
    out.set(draw_percent, 100 * chances.draw);
    out.set(loss_percent, 100 * chances.loss);
    if (duel.own.offence.melee() && out.wants(early_finish)) {
        if (const auto seconds =
                sure_kill_seconds(duel.own, own.rate.rhythm, duel.opponent.defence, duel.settings)) {
            out.set(early_finish, *seconds);
        }
    }
    if (out.detailed()) {
        add_figures(in, duel, own, theirs, out);
        explain(in, duel, own, theirs, out);
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::duel,
            .form = duel_form(),
            .needs = {part::settings(), part::my_offence(), part::my_defence(), part::opponent()},
            .results = {&win_percent, &own_outputs.damage_per_second, &own_outputs.seconds_to_kill,
                        &draw_percent, &loss_percent, &early_finish, &defence_needed, &own_outputs.mean_hits,
                        &own_outputs.interval, &opponent_outputs.damage_per_second,
                        &opponent_outputs.seconds_to_kill, &opponent_outputs.mean_hits,
                        &opponent_outputs.interval},
            .example = R"({"hits_to_survive": 4})",
            .answer = answer,
            .max_answers = 1 << 16};
}

} // namespace vzorce::hexstats::duel_calculator
