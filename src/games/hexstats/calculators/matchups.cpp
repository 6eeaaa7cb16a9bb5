// Every loadout of the player's in a duel against every opponent.
#include "core/base/unicode_text.h"
#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/calculators/duel_form.h"
#include "games/hexstats/calculators/loadout_lists.h"
#include "games/hexstats/calculators/shared_figures.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace vzorce::hexstats::matchups_calculator {
namespace {

constexpr Output best_loadout{"best_loadout", Prominence::Headline};
constexpr Output mean_win{"mean_win_percent", Prominence::Headline};
constexpr Output worst_win{"worst_win_percent", Prominence::Headline};
constexpr Output best_number{"best_loadout_number", Prominence::Hidden};

struct Entrant {
    std::size_t index;
    Message name;
    Fighter fighter;
};

struct Entrants {
    std::vector<Entrant> own;
    std::vector<Entrant> opponents;
};

struct Standing {
    const Entrant* entrant;
    std::vector<double> win_percents{}; ///< One for each opponent
    double mean_percent = 0;
    /// The mean of the opponent's time to kill less the player's. It ranks loadouts that win as often.
    double margin = 0;
};

Result<Entrants> read_entrants(const Inputs& in) {
    Entrants entrants;
    for (std::size_t index = 0; index < in[loadouts].size(); ++index) {
        const Inputs& record = in[loadouts][index];
        const auto fighter = read_listed_fighter(in, loadouts, index);
        if (!fighter) {
            return fail(fighter.error());
        }
        (record[of_opponent] ? entrants.opponents : entrants.own)
            .push_back({index, account_schema().collections.front()->describe(record, index + 1), *fighter});
    }
    if (entrants.own.empty() || entrants.opponents.empty()) {
        return fail("hexstats.error.no_matchup"_t, std::string(loadouts.name));
    }
    return entrants;
}

Standing fight_all(const Entrant& entrant, const std::vector<Entrant>& opponents,
                   const DuelSettings& settings, Steps steps) {
    // A kill that never comes counts as a very late one, so that margins can still be added up.
    constexpr double never = 1e15;
    const auto count = static_cast<double>(opponents.size());
    Standing standing{&entrant};
    double sum = 0;
    for (const Entrant& opponent : opponents) {
        const KillEstimate own = estimate_kill(entrant.fighter, opponent.fighter.defence, settings);
        const KillEstimate theirs = estimate_kill(opponent.fighter, entrant.fighter.defence, settings);
        standing.win_percents.push_back(100 * chances_of(own, theirs, settings.head_start).win);
        sum += standing.win_percents.back();
        standing.margin +=
            (theirs.mean_seconds().value_or(never) - own.mean_seconds().value_or(never)) / count;
    }
    standing.mean_percent =
        steps.record_in(Unit::Percent, "hexstats.step.mean_win"_t, sum / count, entrant.name, sum, count);
    return standing;
}

/// Chances that differ only by rounding errors count as the same.
bool ranks_higher(const Standing& a, const Standing& b) {
    const auto key = [](const Standing& standing) {
        return std::pair(std::round(standing.mean_percent * 1e9), standing.margin);
    };
    return key(a) > key(b);
}

Quantity chance_cell(double percent) {
    constexpr double even = 50;
    return as_percent(percent).with_tone(percent > even ? Tone::Good : Tone::Bad);
}

Table ranking_table(const std::vector<Standing>& ranking, const std::vector<Entrant>& opponents) {
    Table table{.title = "hexstats.out.win_percent"_t,
                .columns = {"hexstats.subject.mine"_t, "hexstats.matchups.mean"_t}};
    for (const Entrant& opponent : opponents) {
        table.columns.push_back(opponent.name);
    }
    for (const Standing& standing : ranking) {
        Row row{.cells = {standing.entrant->name, as_percent(standing.mean_percent)},
                .highlighted = table.rows.empty()};
        for (const Entrant& opponent : opponents) {
            row.menu.push_back(
                {.label = {"hexstats.matchups.duel"_t, {opponent.name}},
                 .calculator = calculator_id::duel,
                 .subjects = {{&loadouts, standing.entrant->index}, {&loadouts, opponent.index}}});
        }
        std::ranges::transform(standing.win_percents, std::back_inserter(row.cells), chance_cell);
        table.rows.push_back(std::move(row));
    }
    return table;
}

/// Adds a loadout with the offence of one and the defence of another.
Action add_pair(const Inputs& in, std::size_t weapon, std::size_t armour) {
    const auto name = [&in](std::size_t index) {
        const std::string& given = in[loadouts][index][given_name];
        return given.empty() ? std::to_string(index + 1) : excerpt(given);
    };
    const RecordIndex added{&loadouts, in[loadouts].size()};
    Action action{.label = "hexstats.matchups.add_pair"_t,
                  .changes = {Change(given_name, name(weapon) + " + " + name(armour)).in(added)},
                  .intent = Intent::Update};
    for (const auto& [part, source] : {std::pair(part::my_offence(), weapon), {part::my_defence(), armour}}) {
        for (const Binding& binding : part->bindings) {
            action.changes.push_back(Change(*binding.stored).in(added));
            action.changes.back().value = in[loadouts][source].value_of(*binding.stored);
        }
    }
    return action;
}

/// Tries the weapon of each of the best loadouts with the armour of each other one.
void offer_better_pair(const Inputs& in, std::span<const Standing> ranking,
                       const std::vector<Entrant>& opponents, Answer& out) {
    constexpr std::size_t max_paired = 6;
    constexpr double least_gain_percent = 0.5;
    const auto paired = ranking.first(std::min(ranking.size(), max_paired));
    double best_percent = ranking.front().mean_percent + least_gain_percent;
    std::optional<std::pair<const Entrant*, const Entrant*>> best;
    for (const Standing& weapon : paired) {
        for (const Standing& armour : paired) {
            Entrant pair = *weapon.entrant;
            pair.fighter.defence = armour.entrant->fighter.defence;
            const double percent =
                &weapon == &armour ? 0 : fight_all(pair, opponents, read_duel_settings(in), {}).mean_percent;
            if (percent > best_percent) {
                best_percent = percent;
                best = {weapon.entrant, armour.entrant};
            }
        }
    }
    if (best) {
        out.warn({"hexstats.matchups.better_pair"_t,
                  {best->first->name, best->second->name, as_percent(best_percent)}});
        if (static_cast<double>(in[loadouts].size()) < loadouts.max) {
            out.add_action(add_pair(in, best->first->index, best->second->index));
        }
    }
}

void answer(const Inputs& in, Answer& out) {
    const auto entrants = read_entrants(in);
    if (!entrants) {
        out.refuse(entrants.error());
        return;
    }
    std::vector<Standing> ranking;
    for (const Entrant& entrant : entrants->own) {
        ranking.push_back(fight_all(entrant, entrants->opponents, read_duel_settings(in), out.steps()));
    }
    std::ranges::stable_sort(ranking, ranks_higher);
    const Standing& best = ranking.front();
    const auto worst = std::ranges::min_element(best.win_percents);
    out.set(best_loadout, best.entrant->name);
    out.set(best_number, best.entrant->index + 1);
    out.set(worst_win, *worst);
    out.set(mean_win,
            out.steps().record_in(Unit::Percent, "hexstats.out.mean_win_percent"_t, best.mean_percent));
    if (out.detailed()) {
        const Entrant& hardest =
            entrants->opponents[static_cast<std::size_t>(worst - best.win_percents.begin())];
        out.add_remark(worst_win, {"hexstats.matchups.against"_t, {hardest.name}});
        out.add(ranking_table(ranking, entrants->opponents));
        offer_better_pair(in, ranking, entrants->opponents, out);
        out.note("hexstats.matchups.model"_t);
        out.note("hexstats.duel.model"_t);
        note_how_to_read(out);
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::matchups,
            .form = Form({{.fields = {Field(loadouts).as_tabs()}},
                          {.title = "hexstats.section.fight"_t,
                           .fields = {invulnerability, clicks_per_second, head_start_seconds},
                           .collapsed = true}}),
            .needs = {part::settings(), part::all_loadouts()},
            .results = {&best_loadout, &mean_win, &worst_win, &best_number},
            .answer = answer,
            .max_answers = 1 << 10};
}

} // namespace vzorce::hexstats::matchups_calculator
