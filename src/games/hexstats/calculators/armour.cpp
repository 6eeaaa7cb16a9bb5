// Which armour set lasts longest against one opponent.
#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/calculators/duel_form.h"
#include "games/hexstats/calculators/loadout_lists.h"
#include "games/hexstats/calculators/shared_figures.h"
#include "games/hexstats/rules/defence.h"

#include <algorithm>
#include <cmath>

namespace vzorce::hexstats::armour_calculator {
namespace {

const Form& set_form() {
    static const Form form({{.fields = {given_name, defender.armor, defender.magic_resistance,
                                        defender.health, defender.projectile_protection}}});
    return form;
}

constexpr auto sets = input::records("sets", set_form, 0, max_loadouts);

const AccountPart own_sets{
    .derive = [](const AccountView& view, Inputs& derived) { derive_from_loadouts(sets, view, derived); }};

constexpr Output best_set{"best_set", Prominence::Headline};
constexpr Output survival{"survival_seconds", Prominence::Headline, Unit::Seconds};
constexpr Output lead{"lead_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output health_against{"effective_health"};
constexpr Output best_number{"best_set_number", Prominence::Hidden};

struct Candidate {
    std::size_t index;
    Message name;
    Defence defence;
    KillEstimate estimate;
    double seconds; ///< The opponent's mean time to kill, or infinity if they never do
    double health;  ///< The effective health against the opponent's attack
};

/// The potions are the player's, whatever the set.
Result<std::vector<Candidate>> try_sets(const Inputs& in, const Fighter& enemy, Steps steps) {
    const auto potions = read_defence(in, defender);
    if (!potions) {
        return fail(potions.error());
    }
    std::vector<Candidate> candidates;
    for (const Inputs& set : in[sets]) {
        const std::size_t index = candidates.size();
        auto wearer = read_listed_fighter(in, sets, index);
        if (!wearer) {
            return fail(wearer.error());
        }
        Defence& defence = wearer->defence;
        defence.resistance = potions->resistance;
        defence.absorption = potions->absorption;
        steps.heading("hexstats.in.sets.one"_t, index + 1);
        const KillEstimate estimate = estimate_kill(enemy, defence, read_duel_settings(in), steps);
        candidates.push_back({index, name_or_number(set[given_name], "hexstats.in.sets.one"_t, index + 1),
                              defence, estimate, estimate.mean_seconds().value_or(HUGE_VAL),
                              effective_health(defence.total_health(), estimate.opening.defence, steps)});
    }
    return candidates;
}

bool lasts_longer(const Candidate& a, const Candidate& b) {
    return is_less(b.seconds, a.seconds);
}

bool is_better(const Candidate& a, const Candidate& b) {
    return lasts_longer(a, b) || (!lasts_longer(b, a) && is_less(b.health, a.health));
}

Message compare(const Candidate& best, const Candidate& next) {
    if (lasts_longer(best, next)) {
        return {"hexstats.armour.longer"_t, {next.name}};
    }
    return {is_better(best, next) ? "hexstats.armour.tougher"_t : "hexstats.weapons.equal"_t, {next.name}};
}

double health_against_attack(Attack attack, const Defence& defence) {
    return effective_health(defence.total_health(), defence_against({.attack = attack}, defence));
}

Action open_duel_action(const Inputs& in, const Candidate& candidate) {
    Action action{.label = {"hexstats.weapons.duel"_t, {candidate.name}}, .calculator = calculator_id::duel};
    const OffenceInputs& enemy = opponent_attacker;
    copy_inputs(
        in[sets][candidate.index],
        {&defender.armor, &defender.magic_resistance, &defender.health, &defender.projectile_protection},
        action);
    copy_inputs(in,
                {&defender.resistance, &defender.absorption, &invulnerability, &enemy.attack,
                 &enemy.attack_damage, &enemy.ability_power, &enemy.bonus_damage, &enemy.attack_speed,
                 &enemy.shot_seconds, &enemy.crit_chance, &enemy.armor_penetration, &enemy.magic_penetration,
                 &enemy.strength, &enemy.weakness, &enemy.jump},
                action);
    return action;
}

Table ranking_table(const Inputs& in, const std::vector<Candidate>& ranking) {
    Table table{.title = "hexstats.weapons.ranking"_t,
                .columns = {"hexstats.armour.set"_t, "hexstats.out.survival_seconds"_t,
                            "hexstats.out.mean_hits"_t, "hexstats.armour.damage"_t,
                            "hexstats.out.effective_health"_t, "hexstats.out.effective_health_magic"_t}};
    for (const Candidate& candidate : ranking) {
        const bool dies = std::isfinite(candidate.seconds);
        table.rows.push_back({.cells = {candidate.name, dies ? as_duration(candidate.seconds) : Quantity(),
                                        dies ? Quantity(candidate.estimate.odds.mean()) : Quantity(),
                                        candidate.estimate.opening.damage,
                                        health_against_attack(Attack::Melee, candidate.defence),
                                        health_against_attack(Attack::Arrow, candidate.defence)},
                              .highlighted = table.rows.empty(),
                              .action = open_duel_action(in, candidate)});
    }
    return table;
}

/// Shows at which share of arrows the best set changes.
Chart mix_chart(std::vector<Candidate> ranking) {
    constexpr std::ptrdiff_t max_sets_charted = 8;
    ranking.erase(ranking.begin() + std::min(std::ssize(ranking), max_sets_charted), ranking.end());
    // The list's order gives a set the same colour, whatever its rank.
    std::ranges::stable_sort(ranking, {}, &Candidate::index);
    Chart chart{.title = "hexstats.weapons.by_defence"_t,
                .x = {"hexstats.armour.share_of_shots"_t, Unit::Percent},
                .y = {"hexstats.defence.effective_health"_t}};
    for (const Candidate& candidate : ranking) {
        const double melee = health_against_attack(Attack::Melee, candidate.defence);
        const double shots = health_against_attack(Attack::Arrow, candidate.defence);
        chart.series.push_back(plot(candidate.name, 100, [&](double share) {
            return 100 / ((100 - share) / melee + share / shots);
        }));
    }
    return chart;
}

void explain(const Inputs& in, const std::vector<Candidate>& ranking, const Offence& offence, Answer& out) {
    if (ranking.size() > 1) {
        out.add_remark(best_set, compare(ranking[0], ranking[1]));
    }
    if (std::isinf(ranking.front().seconds)) {
        out.warn("hexstats.armour.never_dies"_t);
    }
    out.add(ranking_table(in, ranking));
    out.add(mix_chart(ranking));
    out.add_action(open_duel_action(in, ranking.front()));
    out.note("hexstats.armour.model"_t);
    note_assumptions(offence, ranking.front().defence, out);
    note_early_jumps(offence, out);
    note_how_to_read(out);
}

void answer(const Inputs& in, Answer& out) {
    const auto offence = read_offence(in, opponent_attacker, out.steps());
    auto ranking = offence.and_then([&](const Offence& read) {
        return try_sets(in, {.offence = read, .shot_seconds = in[opponent_attacker.shot_seconds]},
                        out.steps());
    });
    if (!ranking) {
        out.refuse(ranking.error());
        return;
    }
    if (ranking->empty()) {
        out.refuse(sets.name, "hexstats.error.no_set"_t);
        return;
    }
    std::ranges::stable_sort(*ranking, is_better);
    const Candidate& best = ranking->front();
    out.set(best_set, best.name);
    out.set(best_number, best.index + 1);
    out.steps().heading("hexstats.out.best_set"_t);
    out.set(health_against, out.steps().record("hexstats.armour.out.effective_health"_t, best.health));
    if (std::isfinite(best.seconds)) {
        out.set(survival, best.seconds);
        if (ranking->size() > 1) {
            const Candidate& next = (*ranking)[1];
            out.set(lead, lasts_longer(best, next) ? best.seconds - next.seconds : 0);
        }
    }
    if (out.detailed()) {
        explain(in, *ranking, *offence, out);
    }
}

bool opponent_in_melee(const Inputs& in) {
    return in[opponent_attacker.attack] == Attack::Melee;
}

Form form() {
    const OffenceInputs& enemy = opponent_attacker;
    const auto melee = [](const Input& input) { return Field(input).when(opponent_in_melee); };
    const auto ranged = [](const Input& input) {
        return Field(input).when([](const Inputs& in) { return !opponent_in_melee(in); });
    };
    return Form(
        {{.fields = {Field(sets).as_grid()}},
         {.title = "hexstats.duel.opponent"_t,
          .fields = {enemy.attack, melee(enemy.attack_damage), ranged(enemy.ability_power),
                     melee(enemy.attack_speed), ranged(enemy.shot_seconds), enemy.crit_chance,
                     melee(enemy.armor_penetration), ranged(enemy.magic_penetration)}},
         {.title = "hexstats.section.potions"_t,
          .fields = {defender.resistance, defender.absorption, enemy.strength, enemy.weakness},
          .collapsed = true},
         {.title = "hexstats.section.fight"_t,
          .fields = {melee(enemy.jump), melee(enemy.bonus_damage), invulnerability, clicks_per_second},
          .collapsed = true}});
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::armour,
            .form = form(),
            .needs = {part::settings(), part::opponent(), &own_sets},
            .results = {&best_set, &survival, &lead, &health_against, &best_number},
            .example = R"({"sets": [{"name": "Plate", "armor": 120, "magic_resistance": 40},
                                    {"name": "Ranger", "armor": 80, "magic_resistance": 40, "projectile_protection": 60}]})",
            .answer = answer,
            .max_answers = 1 << 14};
}

} // namespace vzorce::hexstats::armour_calculator
