#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/calculators/duel_figures.h"
#include "games/hexstats/calculators/loadout_lists.h"
#include "games/hexstats/calculators/presets.h"
#include "games/hexstats/calculators/shared_figures.h"
#include "games/hexstats/rules/defence.h"

#include <algorithm>
#include <cmath>

namespace vzorce::hexstats::weapons_calculator {
namespace {

const Form& weapon_form() {
    static const Form form(weapon_sections());
    return form;
}

constexpr auto weapons = input::records("weapons", weapon_form, 0, max_loadouts);

const AccountPart own_weapons{
    .derive = [](const AccountView& view, Inputs& derived) { derive_from_loadouts(weapons, view, derived); }};

constexpr Output best_weapon{"best_weapon", Prominence::Headline};
constexpr Output seconds_to_kill{"seconds_to_kill", Prominence::Headline, Unit::Seconds};
constexpr Output lead{"lead_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output damage_per_second{"damage_per_second"};
constexpr Output best_number{"best_weapon_number", Prominence::Hidden};

struct Candidate {
    std::size_t index;
    Quantity name;
    Fighter fighter;
    KillEstimate estimate;
    double seconds; ///< The mean time to kill, or infinity if it never kills
};

/// The potions and the jumps are the player's, whatever the weapon.
Result<Fighter> read_fighter(const Inputs& in, std::size_t index) {
    return read_listed_fighter(in, weapons, index).map([&](Fighter fighter) {
        fighter.offence.strength = in[attacker.strength];
        fighter.offence.weakness = in[attacker.weakness];
        fighter.offence.jump = in[attacker.jump];
        return fighter;
    });
}

Result<std::vector<Candidate>> try_weapons(const Inputs& in, const Defence& target, Steps steps) {
    std::vector<Candidate> candidates;
    for (const Inputs& weapon : in[weapons]) {
        const std::size_t index = candidates.size();
        const auto fighter = read_fighter(in, index);
        if (!fighter) {
            return fail(fighter.error());
        }
        const Message numbered("hexstats.in.weapons.one"_t, {index + 1});
        const Quantity name = weapon[given_name].empty() ? Quantity(numbered) : Quantity(weapon[given_name]);
        steps.heading(numbered.text, index + 1);
        unpierced_share(weapon[attacker.penetration(fighter->offence.melee())], steps);
        const KillEstimate estimate = estimate_kill(*fighter, target, read_duel_settings(in), steps);
        candidates.push_back({index, name, *fighter, estimate, estimate.mean_seconds().value_or(HUGE_VAL)});
    }
    return candidates;
}

bool kills_sooner(const Candidate& a, const Candidate& b) {
    return is_less(a.seconds, b.seconds);
}

bool deals_more(const Candidate& a, const Candidate& b) {
    return is_less(b.estimate.damage_per_second, a.estimate.damage_per_second);
}

bool is_better(const Candidate& a, const Candidate& b) {
    return kills_sooner(a, b) || (!kills_sooner(b, a) && deals_more(a, b));
}

Message compare(const Candidate& best, const Candidate& next) {
    if (kills_sooner(best, next)) {
        return {deals_more(next, best) ? "hexstats.weapons.sooner_yet"_t : "hexstats.weapons.sooner"_t,
                {next.name}};
    }
    return {deals_more(best, next) ? "hexstats.weapons.stronger"_t : "hexstats.weapons.equal"_t, {next.name}};
}

Action open_duel_action(const Inputs& in, const Candidate& candidate) {
    Action action{.label = {"hexstats.weapons.duel"_t, {candidate.name}}, .calculator = calculator_id::duel};
    // The other kind of attack keeps the stats that the account has for it.
    const Inputs& weapon = in[weapons][candidate.index];
    for (const Section& section : weapon.form().sections()) {
        for (const Field& field : section.fields) {
            if (field.input != &given_name && (field.condition == nullptr || field.condition(weapon))) {
                copy_inputs(weapon, {field.input}, action);
            }
        }
    }
    copy_inputs(in,
                {&attacker.strength, &attacker.weakness, &attacker.jump, &invulnerability,
                 &opponent_defender.health, &opponent_defender.absorption, &opponent_defender.armor,
                 &opponent_defender.magic_resistance, &opponent_defender.projectile_protection,
                 &opponent_defender.resistance},
                action);
    return action;
}

Table ranking_table(const Inputs& in, const std::vector<Candidate>& ranking) {
    Table table{.title = "hexstats.weapons.ranking"_t, .columns = {"hexstats.weapons.weapon"_t}};
    table.columns.insert(table.columns.end(), summary_names.begin(), summary_names.end());
    for (const Candidate& candidate : ranking) {
        std::vector<Quantity> cells = summary_of(candidate.estimate);
        cells.insert(cells.begin(), candidate.name);
        table.rows.push_back({.cells = std::move(cells),
                              .highlighted = table.rows.empty(),
                              .action = open_duel_action(in, candidate)});
    }
    return table;
}

/// Shows at which defence the best weapon changes. Long fights are left out, because their odds are slow to
/// compute at so many points.
void add_chart(std::vector<Candidate> ranking, const Defence& target, const DuelSettings& settings,
               Answer& out) {
    constexpr double max_hits_charted = 200;
    constexpr std::ptrdiff_t max_weapons_charted = 8;
    ranking.erase(ranking.begin() + std::min(std::ssize(ranking), max_weapons_charted), ranking.end());
    // The list's order gives a weapon the same colour, whatever its rank.
    std::ranges::stable_sort(ranking, {}, &Candidate::index);
    const double end = defence_axis_end(std::max(target.armor, target.magic_resistance));
    Chart chart{.title = "hexstats.weapons.by_defence"_t,
                .x = {"hexstats.weapons.defence"_t},
                .y = {"hexstats.out.seconds_to_kill"_t, Unit::Seconds}};
    for (const Candidate& candidate : ranking) {
        const auto against = [&](double stat) {
            Defence varied = target;
            varied.armor = varied.magic_resistance = stat;
            return estimate_kill(candidate.fighter, varied, settings);
        };
        if (const KillOdds odds = against(end).odds; !odds.never() && odds.mean() <= max_hits_charted) {
            chart.series.push_back(
                plot({"hexstats.weapons.named"_t, {candidate.name}}, end,
                     [&](double stat) { return against(stat).mean_seconds().value_or(0); }));
        }
    }
    if (!chart.series.empty()) {
        out.add(std::move(chart));
    }
}

void explain(const Inputs& in, const std::vector<Candidate>& ranking, const Defence& target, Answer& out) {
    if (ranking.size() > 1) {
        out.add_remark(best_weapon, compare(ranking[0], ranking[1]));
    }
    out.add(ranking_table(in, ranking));
    out.add_action(open_duel_action(in, ranking.front()));
    add_weapon_to_list_action(weapons, in, out);
    add_mob_action(in, opponent_defender, nullptr, out);
    out.note("hexstats.weapons.model"_t);
    for (const Candidate& candidate : ranking) {
        note_assumptions(candidate.fighter.offence, target, out);
        note_early_jumps(candidate.fighter.offence, out);
    }
    note_how_to_read(out);
    out.note("hexstats.note.rounding"_t);
}

void answer(const Inputs& in, Answer& out) {
    const auto target = read_defence(in, opponent_defender);
    if (!target) {
        out.refuse(target.error());
        return;
    }
    const auto candidates = try_weapons(in, *target, out.steps());
    if (!candidates) {
        out.refuse(candidates.error());
        return;
    }
    std::vector<Candidate> ranking = *candidates;
    std::ranges::stable_sort(ranking, is_better);
    if (ranking.empty() || std::isinf(ranking.front().seconds)) {
        out.refuse(weapons.name, "hexstats.error.no_weapon"_t);
        return;
    }
    const Candidate& best = ranking.front();
    out.set(best_weapon, best.name);
    out.set(best_number, best.index + 1);
    out.steps().heading("hexstats.out.best_weapon"_t);
    out.set(seconds_to_kill,
            out.steps().record_in(Unit::Seconds, "hexstats.step.soonest"_t, best.seconds, best.name));
    out.set(damage_per_second, best.estimate.damage_per_second);
    if (ranking.size() > 1 && std::isfinite(ranking[1].seconds)) {
        out.set(lead, kills_sooner(best, ranking[1]) ? ranking[1].seconds - best.seconds : 0);
    }
    if (out.detailed()) {
        explain(in, ranking, *target, out);
        add_chart(ranking, *target, read_duel_settings(in), out);
    }
}

Form form() {
    const DefenceInputs& target = opponent_defender;
    return Form({{.fields = {Field(weapons).as_grid()}},
                 {.title = "hexstats.duel.opponent"_t,
                  .fields = {target.armor, target.magic_resistance, target.health}},
                 {.title = "hexstats.section.potions"_t,
                  .fields = {attacker.strength, attacker.weakness, target.resistance, target.absorption},
                  .collapsed = true},
                 {.title = "hexstats.section.fight"_t,
                  .fields = {attacker.jump, target.projectile_protection, invulnerability, clicks_per_second},
                  .collapsed = true},
                 preset_section()});
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::weapons,
            .form = form(),
            .needs = {part::settings(), part::opponent(), &own_weapons},
            .results = {&best_weapon, &seconds_to_kill, &lead, &damage_per_second, &best_number},
            .answer = answer,
            .max_answers = 1 << 14};
}

} // namespace vzorce::hexstats::weapons_calculator
