#include "core/base/json.h"
#include "core/calculator/clock_inputs.h"
#include "games/ogame/account/read_planet.h"
#include "games/ogame/battle/defence/safety_check.h"
#include "games/ogame/battle/search/fleet_search.h"
#include "games/ogame/calculators/combat/battle_report.h"
#include "games/ogame/calculators/combat/battle_setup_reader.h"
#include "games/ogame/calculators/combat/calculator_list.h"
#include "games/ogame/calculators/combat/defence_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/calendar.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/data/items.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame::defence_plan_calculator {
namespace {

using namespace battle;

constexpr Output profit_now{"profit_now", Prominence::Headline};
constexpr Output pays_after{"pays_after_seconds", Prominence::Headline, Unit::Seconds};
constexpr Output cost{"cost", Prominence::Headline};
constexpr Output pays_at{"pays_at"};
constexpr Output profit_after_saving{"profit_after_saving"};
constexpr Output attacker_profit{"attacker_profit"};
constexpr Output cheapest_fix{"cheapest_fix", Prominence::Hidden};
constexpr Output add{"add", Prominence::Hidden};

/// What is good for the raider is bad for the player.
Quantity raiders_profit(const RaidResult& result) {
    return as_whole(result.profit()).with_tone(result.profit() > 0 ? Tone::Bad : Tone::Good);
}

class PlanJob : public SafetyCheck {
public:
    PlanJob(Inputs in, Clock clock, SafetyRequest request)
        : SafetyCheck(std::move(request)), in_(std::move(in)), clock_(std::move(clock)) {}

    void report(Answer& answer) const override {
        if (!findings().raid_now) {
            return;
        }
        set_danger(answer);
        if (findings().defence) {
            set_plan(*findings().defence, answer);
        }
        if (answer.detailed()) {
            answer.add(raids_table());
            if (in_[common::ships].empty()) {
                answer.note({"ogame.defence_plan.sized"_t, {list_of(raider().units)}});
            }
            if (!raider().distance) {
                answer.note("ogame.defence_plan.no_fuel"_t);
            }
            answer.note("ogame.defence_plan.heuristic"_t);
        }
    }

private:
    [[nodiscard]] const Exposure& exposure() const { return request().exposure; }
    [[nodiscard]] const Fleet& raider() const { return exposure().setup.fleets[Attackers].front(); }
    [[nodiscard]] Ruleset ruleset() const { return exposure().setup.universe.ruleset; }

    void set_danger(Answer& out) const {
        const RaidResult& now = findings().raid_now->result;
        out.set(profit_now, raiders_profit(now));
        out.steps().record("ogame.defence_plan.step.profit"_t, as_whole(now.profit()), as_whole(now.gains),
                           as_whole(now.costs));
        if (const std::optional<Seconds> time = findings().pays_after) {
            out.set(pays_after, *time);
            if (*time > 0s) {
                set_moment(pays_at, *time, clock_, out);
            } else {
                out.demote(pays_after);
            }
        }
        if (const auto& saved = findings().raid_after_saving) {
            out.set(profit_after_saving, raiders_profit(saved->result));
            if (out.detailed()) {
                offer_fleet_save(out);
            }
        }
    }

    /// A fleet save costs only fuel, so it comes first wherever it is enough.
    [[nodiscard]] Quantity describe_fix(const Resources& price, const RaidResult& afterwards) const {
        const bool stops_raids = afterwards.profit() <= 0;
        if (stops_raids && total(price) == 0) {
            return Quantity(in_[planet_input::saves_fleet] ? "ogame.defence_plan.fix.saved"_t
                                                           : "ogame.defence_plan.fix.none"_t)
                .with_tone(Tone::Good);
        }
        if (const auto& saved = findings().raid_after_saving; saved && saved->result.profit() <= 0) {
            return "ogame.defence_plan.fix.save"_t;
        }
        if (!stops_raids) {
            return Quantity("ogame.defence_plan.fix.stock"_t).with_tone(Tone::Bad);
        }
        return Quantity(Message("ogame.defence_plan.fix.defence"_t, {total(price)}))
            .with_tone(is_above_stock(price) ? Tone::Bad : Tone::Plain);
    }

    /// What a fleet save would take along can be spent before it leaves.
    [[nodiscard]] bool is_above_stock(const Resources& price) const {
        return price.metal > in_[battle_input::metal] || price.crystal > in_[battle_input::crystal] ||
               price.deuterium > in_[battle_input::deuterium];
    }

    [[nodiscard]] Action mark_as_built(const Counts& added, const Resources& price) const {
        Counts defence = in_[defence_input::home_defence];
        for (const auto& [unit, count] : added) {
            defence.set(unit, std::min(defence[unit] + count, max_units));
        }
        return {.label = "ogame.defence_plan.action.built"_t,
                .changes = {{defence_input::home_defence, std::move(defence)},
                            Change(battle_input::metal, price.metal).spent(),
                            Change(battle_input::crystal, price.crystal).spent(),
                            Change(battle_input::deuterium, price.deuterium).spent()},
                .intent = Intent::Update};
    }

    void set_plan(const Counts& added, Answer& out) const {
        const ScoredRaid& best = most_profitable(findings().raids_afterwards);
        const Resources price = price_of(added, ruleset());
        out.set(attacker_profit, raiders_profit(best.result));
        out.set(cost, out.steps().record("ogame.defence_plan.step.cost"_t, total(price), price.metal,
                                         price.crystal, price.deuterium));
        out.set(cheapest_fix, describe_fix(price, best.result));
        if (best.result.profit() > 0) {
            out.warn("ogame.defence_plan.still_pays"_t);
        }
        if (!out.detailed()) {
            return;
        }
        Json counts = Json::object();
        Table table{.title = "ogame.defence_plan.table.add"_t,
                    .columns =
                        resource_columns("ogame.battle.column.unit"_t, {"ogame.battle.column.total"_t})};
        for (const auto& [unit, count] : added) {
            const Resources of_type = price_of({{unit, count}}, ruleset());
            counts[item_key(unit)] = count;
            table.rows.push_back(resource_row(list_of({{unit, count}}), of_type, {total(of_type)}));
        }
        out.set_structure(add, std::move(counts));
        if (is_above_stock(price)) {
            out.warn("ogame.defence_plan.above_stock"_t);
        }
        if (!added.empty()) {
            out.add_remark(cost, {"core.verbatim"_t, {list_of(added)}});
            table.rows.push_back(resource_row("ogame.battle.column.total"_t, price, {total(price)}));
            table.rows.back().highlighted = true;
            table.actions.push_back(mark_as_built(added, price));
            out.add(std::move(table));
        }
    }

    /// The defenders with the player's units replaced by those in `setup`.
    [[nodiscard]] std::vector<Inputs> defenders_in(const BattleSetup& setup) const {
        const Form& form = battle_input::defender_form();
        std::vector<Inputs> defenders;
        for (const Inputs& defender : in_[battle_input::defenders]) {
            defenders.push_back(battle_input::in_form(defender, form));
            if (defender[battle_input::mine]) {
                battle_input::copy_account(in_, defenders.back());
                defenders.back().set(battle_input::mine, false);
            }
        }
        Inputs& home = defenders.empty() ? defenders.emplace_back(form) : defenders.front();
        const Counts& units = setup.fleets[Defenders].front().units;
        if (in_.has(planet_input::name)) {
            home.set(planet_input::name, in_[planet_input::name]);
        }
        home.set(common::ships, levels_in(Category::Ship, units));
        home.set(common::defence, levels_in(Category::Defence, units));
        return defenders;
    }

    void offer_fleet_save(Answer& out) const {
        const Counts ships = exposure().ships_to_save();
        Action save{.label = "ogame.fleet_save.title"_t,
                    .changes = {start_at(in_.find(battle_input::to)),
                                {common::ships, ships},
                                {route::back_at, '+' + std::to_string(request().away / 1h) + 'h'}},
                    .calculator = calculator_id::fleet_save};
        if (ships[id::recycler] > 0) { // That mission brings the cargo home again
            save.changes.emplace_back(route::mission, Mission::Recycling);
        } else if (in_[defence_input::has_other_places]) {
            save.changes.emplace_back(route::mission, Mission::Deployment);
        }
        out.add_action(std::move(save));
        out.add_action({.label = "ogame.defence_plan.action.without_fleet"_t,
                        .changes = {{planet_input::saves_fleet, true}},
                        .intent = Intent::Update});
    }

    [[nodiscard]] Action simulate(const Raid& raid, const BattleSetup& setup, const Resources& stock) const {
        using namespace battle_input;
        Inputs attacker(attacker_form());
        copy_account(in_, attacker);
        attacker.set(common::ships, raid.ships);

        Inputs battle = in_;
        battle.set(metal, stock.metal);
        battle.set(crystal, stock.crystal);
        battle.set(deuterium, stock.deuterium);
        battle.set(missiles, raid.missiles);
        battle.set_value(missile_target,
                         raid.missile_target ? Inputs::to_value(*raid.missile_target) : Value());
        battle.set(defenders, defenders_in(setup));
        Action action{"ogame.fleet_search.action.simulate"_t, target_changes(battle), calculator_id::battle};
        action.changes.emplace_back(attackers, std::vector{std::move(attacker)});
        return action;
    }

    [[nodiscard]] Row raid_row(Message when, const ScoredRaid& scored, const BattleSetup& setup,
                               const Resources& stock) const {
        Counts sent = scored.raid.ships;
        sent.set(id::interplanetary_missile, scored.raid.missiles);
        return {.cells = {std::move(when), raiders_profit(scored.result),
                          as_percent(100 * scored.result.win_share).to_places(0), list_of(sent)},
                .action = simulate(scored.raid, setup, stock)};
    }

    [[nodiscard]] Table raids_table() const {
        const Seconds away = request().away;
        Table table{.title = "ogame.defence_plan.table.raids"_t,
                    .columns = {"ogame.defence_plan.column.when"_t, "ogame.fleet_search.out.profit"_t,
                                "ogame.fleet_search.out.attacker_wins_percent"_t,
                                "ogame.battle.column.fleet"_t},
                    .rows = {raid_row("ogame.defence_plan.row.now"_t, *findings().raid_now, exposure().setup,
                                      exposure().stock)}};
        if (findings().raid_after_saving) {
            const Exposure saved = exposure().with_fleet_saved();
            table.rows.push_back(raid_row({"ogame.defence_plan.row.saved"_t, {away}},
                                          *findings().raid_after_saving, saved.setup,
                                          saved.stock_after(away)));
        }
        if (findings().defence && !findings().defence->empty()) {
            table.rows.push_back(raid_row(
                {"ogame.defence_plan.row.defended"_t, {away}}, most_profitable(findings().raids_afterwards),
                with_defence(exposure().setup, *findings().defence), exposure().stock_after(away)));
        }
        return table;
    }

    Inputs in_;
    Clock clock_;
};

Result<std::unique_ptr<AnswerJob>> start(const Inputs& in) {
    Result<Clock> clock = read_clock(in);
    if (!clock) {
        return fail(std::move(clock.error()));
    }
    Result<SafetyRequest> request = read_safety_request(in);
    if (!request) {
        return fail(std::move(request.error()));
    }
    // The check is several searches, most of them against a defence that is as large as the raider's fleet.
    constexpr Amount searches = 16;
    const Simulation with_all(request->exposure.setup);
    if (!check_memory_limit(with_all, {}) ||
        max_runs_of(with_all) < searches * FleetSearch::max_search_runs) {
        return fail("ogame.defence_plan.error.too_large"_t, std::string(common::ships.name));
    }
    return std::make_unique<PlanJob>(in, std::move(*clock), std::move(*request));
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::defence_plan,
            .form = defence_plan_form(),
            .needs = defence_plan_needs(),
            .results = {&profit_now, &pays_after, &cost, &pays_at, &profit_after_saving, &attacker_profit,
                        &cheapest_fix, &add},
            .example = R"({"from": "3:190:7", "raider_points": 300000})",
            .start = start,
            .max_answers = 8,
            .wide = true};
}

} // namespace vzorce::ogame::defence_plan_calculator
