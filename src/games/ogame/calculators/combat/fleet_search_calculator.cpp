#include "core/base/json.h"
#include "games/ogame/account/import_inputs.h"
#include "games/ogame/battle/run_schedule.h"
#include "games/ogame/battle/search/fleet_search.h"
#include "games/ogame/battle/simulation.h"
#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/combat/battle_report.h"
#include "games/ogame/calculators/combat/battle_setup_reader.h"
#include "games/ogame/calculators/combat/calculator_list.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/data/items.h"
#include "games/ogame/rules/fleet/plunder.h"

#include <algorithm>
#include <string>
#include <utility>

namespace vzorce::ogame::fleet_search_calculator {
namespace {

using namespace battle;

using battle_input::allies;
using battle_input::confidence;
using battle_input::goal;

constexpr Output profit{"profit", Prominence::Headline};
constexpr Output wins{"attacker_wins_percent", Prominence::Headline};
constexpr Output cost{"cost"};
constexpr Output losses{"attacker_losses"};
constexpr Output plundered{"plunder"};
constexpr Output fuel{"fuel"};
constexpr Output seconds{"seconds", Prominence::Detail, Unit::Seconds};
constexpr Output runs{"runs"};
constexpr Output tried{"fleets_tried"};
constexpr Output found{"found", Prominence::Hidden};
constexpr Output with_allies{"with_allies", Prominence::Hidden};
constexpr Output ships{"ships", Prominence::Hidden};

class SearchJob : public FleetSearch {
public:
    SearchJob(Inputs in, SearchRequest request) : FleetSearch(std::move(request)), in_(std::move(in)) {}

    void report(Answer& answer) const override {
        const Candidate* best = best_candidate();
        if (best == nullptr) {
            if (confirmed()) {
                answer.refuse(battle_input::to.name, "ogame.fleet_search.error.too_far"_t);
            }
            return;
        }
        set_results(*best, answer);
        set_verdict(*best, answer);
        if (answer.detailed()) {
            set_fleet(*best, answer);
            answer.add(profit_table(*best));
            if (finalists().size() > 1) {
                answer.add(finalists_table());
            }
        }
    }

private:
    [[nodiscard]] Counts ships_of(const Candidate& candidate) const {
        return space().ships_of(candidate.selection);
    }

    [[nodiscard]] bool for_profit() const { return request().goal == Goal::BestProfit; }

    [[nodiscard]] bool meets_goal(const Candidate& candidate) const {
        return for_profit() ? candidate.stats[Trial::Profit].mean > 0
                            : candidate.win_share() >= request().confidence;
    }

    [[nodiscard]] Text title_of(const Candidate& best) const {
        if (!confirmed()) {
            return "ogame.fleet_search.table.so_far"_t;
        }
        return meets_goal(best) ? "ogame.fleet_search.table.fleet"_t : "ogame.fleet_search.table.nearest"_t;
    }

    [[nodiscard]] Action simulate(const Candidate& candidate) const {
        Action action{.label = "ogame.fleet_search.action.simulate"_t,
                      .changes = battle_input::target_changes(in_),
                      .calculator = calculator_id::battle};
        std::vector fleets{
            battle_input::own_attacker(ships_of(candidate), in_.value_of(import_input::player_name))};
        for (const Inputs& ally : in_[allies]) {
            fleets.push_back(battle_input::in_form(ally, battle_input::attacker_form()));
        }
        action.changes.emplace_back(battle_input::attackers, std::move(fleets));
        return action;
    }

    void set_results(const Candidate& best, Answer& out) const {
        out.set(profit, as_profit(best.stats[Trial::Profit].mean));
        out.set(wins, Quantity(100 * best.stats.times(Trial::Wins) / best.stats.runs()).to_places(2));
        out.set(losses, as_whole(best.stats[Trial::Losses].mean));
        out.set(plundered, as_whole(best.stats[Trial::Plunder].mean));
        out.set(runs, as_whole(best.stats.runs()));
        out.set(tried, fleets_tried());

        const BattleSetup sent = with_ships(request().setup, ships_of(best));
        const Fleet& fleet = sent.fleets[Attackers].front();
        if (fleet.distance) {
            const Trip trip = trip_of(fleet, sent, out.steps());
            out.set(fuel, trip.fuel);
            out.set(seconds, trip.seconds);
        } else {
            out.note("ogame.battle.no_fuel"_t);
        }
        out.set(cost, out.steps().record("ogame.fleet_search.step.cost"_t, as_whole(best.cost)));
    }

    void set_verdict(const Candidate& best, Answer& out) const {
        out.set(found, meets_goal(best));
        if (!in_[allies].empty()) {
            out.set(with_allies, true);
        }
        if (!confirmed()) {
            out.add_remark(profit, "ogame.fleet_search.estimate"_t);
            out.add_remark(wins, "ogame.fleet_search.estimate"_t);
            return;
        }
        out.add_remark(profit, profit_margin(best.stats[Trial::Profit], best.stats.runs()));
        out.add_remark(wins, chance_margin(best.stats.times(Trial::Wins), best.stats.runs()));
        out.note("ogame.fleet_search.heuristic"_t);
        if (!meets_goal(best)) {
            out.warn(for_profit() ? "ogame.fleet_search.nothing_pays"_t
                                  : "ogame.fleet_search.nothing_wins"_t);
        } else if (!for_profit() && in_[allies].empty()) {
            remark_on_loot(best, out);
        }
        if (!in_[allies].empty()) {
            out.note("ogame.fleet_search.with_allies"_t);
        }
        const double destroyed = best.stats[Trial::Losses].mean + best.stats[Trial::DefendersLosses].mean;
        if (destroyed > 0 && request().setup.harvest_percent > 0) {
            out.note({"ogame.battle.harvest"_t, {as_percent(request().setup.harvest_percent)}});
        }
    }

    void remark_on_loot(const Candidate& best, Answer& out) const {
        const BattleSetup& setup = request().setup;
        if (request().cargo > 0 && best.cargo_lacking == 0) {
            out.note("ogame.fleet_search.undefended"_t);
        } else if (space().cargo_of(best.selection) < total(setup.lootable)) {
            out.warn({"ogame.fleet_search.leaves_loot"_t,
                      {space().cargo_of(best.selection), total(setup.lootable)}});
            out.add_action({"ogame.fleet_search.action.for_profit"_t, {{goal, Goal::BestProfit}}});
        }
    }

    void set_fleet(const Candidate& best, Answer& out) const {
        Table table{.title = title_of(best),
                    .columns = {"ogame.battle.column.unit"_t, "ogame.fleet_search.column.send"_t,
                                "ogame.fleet_search.column.owned"_t},
                    .actions = {simulate(best)}};
        Json counts = Json::object();
        for (const auto& [ship, count] : ships_of(best)) {
            table.rows.push_back({.cells = {name_of(ship), Quantity(count).with_tone(Tone::Strong),
                                            in_[common::ships][ship]}});
            counts[item_key(ship)] = count;
            out.add_outcome(entry_path(common::ships.name, ship), count);
        }
        out.add(std::move(table));
        out.set_structure(ships, std::move(counts));
    }

    [[nodiscard]] Table profit_table(const Candidate& best) const {
        const BattleSetup sent = with_ships(request().setup, ships_of(best));
        return {.title = "ogame.fleet_search.table.profit"_t,
                .columns = {"ogame.battle.column.what"_t, "ogame.battle.column.total"_t},
                .rows = {
                    {{"ogame.battle.out.plunder"_t, as_whole(best.stats[Trial::Plunder].mean)}},
                    {{"ogame.fleet_search.row.debris"_t, as_whole(best.stats[Trial::Debris].mean)}},
                    {{"ogame.fleet_search.out.attacker_losses"_t, as_whole(-best.stats[Trial::Losses].mean)}},
                    {{"ogame.battle.row.expenses"_t, as_whole(-sent.worth_of(expenses_of(sent)))}},
                    {{"ogame.fleet_search.out.profit"_t, as_profit(best.stats[Trial::Profit].mean)}, true}}};
    }

    [[nodiscard]] Table finalists_table() const {
        constexpr std::size_t max_rows = 5;
        Table table{.title = "ogame.fleet_search.table.finalists"_t,
                    .columns = {"ogame.fleet_search.out.profit"_t,
                                "ogame.fleet_search.out.attacker_wins_percent"_t,
                                "ogame.fleet_search.out.cost"_t, "ogame.battle.column.fleet"_t}};
        for (const Candidate* finalist : finalists()) {
            if (table.rows.size() < max_rows && finalist->selection != best_candidate()->selection) {
                table.rows.push_back({.cells = {as_whole(finalist->stats[Trial::Profit].mean),
                                                as_percent(100 * finalist->win_share()).to_places(1),
                                                as_whole(finalist->cost), list_of(ships_of(*finalist))},
                                      .action = simulate(*finalist)});
            }
        }
        return table;
    }

    Inputs in_;
};

Result<void> check_search_limits(const BattleSetup& setup, std::optional<Amount> confirming_runs) {
    const Simulation with_all(setup);
    if (const Result<void> checked = check_memory_limit(with_all, common::ships.name); !checked) {
        return fail(checked.error());
    }
    if (max_runs_of(with_all) < FleetSearch::max_search_runs) {
        return fail("ogame.fleet_search.error.too_large"_t, std::string(common::ships.name));
    }
    return check_run_limit(with_all, confirming_runs.value_or(0));
}

bool is_undefended(const BattleSetup& setup) {
    return std::ranges::all_of(setup.fleets[Defenders], [](const Fleet& fleet) {
        return std::ranges::all_of(fleet.units, is_missile, &Counts::Entry::id);
    });
}

Result<std::unique_ptr<AnswerJob>> start(const Inputs& in) {
    Result<BattleSetup> read = read_search_setup(in);
    if (!read) {
        return fail(std::move(read.error()));
    }
    const Counts flying = battle_input::flying(in[common::ships]);
    if (flying.empty()) {
        return fail("ogame.fleet_search.error.no_ships"_t, std::string(common::ships.name));
    }
    SearchRequest request{.setup = with_ships(std::move(*read), flying),
                          .goal = in[goal],
                          .confidence = in[confidence] / 100,
                          .runs = in.find(battle_input::runs),
                          .seed = in[battle_input::seed]};
    // Any ship wins at an empty planet, so there the point of the flight is the loot.
    if (request.goal == Goal::CheapestWin && is_undefended(request.setup) && in[allies].empty()) {
        request.cargo = capacity_for_all(request.setup.lootable, request.setup.universe.ruleset);
    }
    if (const Result<void> checked = check_search_limits(request.setup, request.runs); !checked) {
        return fail(checked.error());
    }
    return std::make_unique<SearchJob>(in, std::move(request));
}

bool must_win(const Inputs& in) {
    return in[goal] == Goal::CheapestWin;
}

} // namespace

Calculator declaration() {
    static const std::string example = battle_input::example_with(R"("goal": "best_profit")");
    return {.id = calculator_id::fleet_search,
            .form = battle_input::make_battle_form(
                {{.title = "ogame.fleet_search.at_hand"_t,
                  .fields = {goal, Field(confidence).when(must_win), flying_ships_field()},
                  .beside_next = true},
                 {.fields = {Field(battle_input::defenders).as_tabs()}},
                 {.title = "ogame.in.allies"_t, .fields = {Field(allies).as_tabs()}, .collapsed = true}},
                {}, std::to_array<const Input*>({&import_input::player_name})),
            .needs = {part::player(), part::lifeform_totals(), battle_input::attack_origin_part(),
                      battle_input::ships_at_origin_part()},
            .results = {&profit, &wins, &cost, &losses, &plundered, &fuel, &seconds, &runs, &tried, &found,
                        &with_allies, &ships},
            .example = example,
            .start = start,
            .max_answers = 16,
            .wide = true};
}

} // namespace vzorce::ogame::fleet_search_calculator
