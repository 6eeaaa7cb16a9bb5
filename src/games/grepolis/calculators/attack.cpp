#include "core/base/json.h"
#include "core/base/unicode_text.h"
#include "core/calculator/values.h"
#include "games/grepolis/calculators/battle_figures.h"
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/commands.h"
#include "games/grepolis/calculators/route.h"
#include "games/grepolis/rules/planning.h"
#include "games/grepolis/rules/transport.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vzorce::grepolis::attack_calculator {
namespace {

constexpr Output prospect{"prospect", Prominence::Headline};
constexpr Output break_even{"break_even_luck_percent", Prominence::Headline};
constexpr Output own_losses_percent{"attacker_losses_percent"};
constexpr Output their_losses_percent{"defender_losses_percent"};
constexpr Output morale_percent{"morale_percent"};
constexpr Output smallest_population{"smallest_population"};
constexpr Output smallest_transports{"smallest_transports"};
constexpr Output surviving_loot{"surviving_loot_capacity"};
constexpr Output seconds{"seconds", Prominence::Detail, Unit::Seconds};

constexpr Output wins{"wins", Prominence::Hidden};
constexpr Output land_attack{"land_attack", Prominence::Hidden};
constexpr Output land_defence{"land_defence", Prominence::Hidden};
constexpr Output sea_attack{"sea_attack", Prominence::Hidden};
constexpr Output sea_defence{"sea_defence", Prominence::Hidden};
constexpr Output population{"population", Prominence::Hidden};
constexpr Output wood{"wood", Prominence::Hidden};
constexpr Output stone{"stone", Prominence::Hidden};
constexpr Output silver{"silver", Prominence::Hidden};
constexpr Output favour{"favour", Prominence::Hidden};
constexpr Output own_losses{"attacker_losses", Prominence::Hidden};
constexpr Output their_losses{"defender_losses", Prominence::Hidden};
constexpr Output smallest{"smallest_army", Prominence::Hidden};

void add_survivors(const InputOf<Counts>& input, const Counts& army, const Counts& losses, Answer& out) {
    if (out.detailed()) {
        for (const auto& [unit, count] : army) {
            out.add_outcome(std::string(input.name) + '.' + input.items().find(unit)->key,
                            count - losses[unit]);
        }
    }
}

struct AttackPlan {
    Battle battle;
    Luck luck;
    Strengths strengths;
    Outcome outcome;
};

void set_army(const Output& output, const Counts& army, Answer& out) {
    if (out.detailed()) {
        out.set_structure(output, write_value(defenders, army));
    }
}

void answer_strengths(const AttackPlan& plan, Answer& out) {
    const Strengths& strengths = plan.strengths;
    out.set(morale_percent, plan.battle.morale_percent);
    out.set(sea_attack, with_luck(strengths.attack.naval, plan.luck.shown));
    out.set(sea_defence, strengths.defence.naval);
    if (strengths.land_attack() > 0) {
        out.set(land_attack, with_luck(strengths.land_attack(), plan.luck.shown));
        out.set(land_defence, strengths.land_defence());
    }
    out.set(wins, plan.outcome.won());
    if (out.wants(break_even)) {
        if (const auto luck = break_even_luck(plan.battle, strengths)) {
            out.set(break_even, *luck);
        }
    }
}

void answer_costs(const AttackPlan& plan, Answer& out) {
    const Counts& army = plan.battle.attacker.units;
    const Counts own = attacker_losses(plan.battle, plan.outcome);

    const LostPercent lost = lost_percent(plan.battle, plan.outcome);
    out.set(own_losses_percent, lost.own);
    out.set(their_losses_percent, lost.theirs);
    out.set(surviving_loot, total(army, &UnitType::loot) - total(own, &UnitType::loot));
    set_army(own_losses, own, out);
    const Counts theirs = defender_losses(plan.battle, plan.outcome);
    set_army(their_losses, theirs, out);
    add_survivors(attackers, army, own, out);
    add_survivors(defenders, plan.battle.defender.units, theirs, out);
    out.set(population, total(army, &UnitType::population));
    out.set(wood, total(army, &UnitType::wood));
    out.set(stone, total(army, &UnitType::stone));
    out.set(silver, total(army, &UnitType::silver));
    out.set(favour, total(army, &UnitType::favour));
}

void answer_journey(const Inputs& in, const Journey& journey, Answer& out) {
    out.steps().heading("grepolis.section.route"_t);
    answer_transports(in, journey, out);
    if (journey.route.distance && out.wants(seconds)) {
        out.set(seconds, travel_time(slowest_unit(journey.army, journey.modifiers),
                                     journey.route.distance->pixels, journey.modifiers, out.steps()));
    }
}

void answer_smallest(const Counts& army, Answer& out) {
    const Amount size = total(army, &UnitType::population);
    out.set(smallest_population, size);
    if (size > max_town_population) {
        out.add_remark(smallest_population, "grepolis.attack.beyond_a_town"_t);
    }
    if (const Amount transports = transport_count(army); transports > 0) {
        out.set(smallest_transports, transports);
    }
    set_army(smallest, army, out);
}

Quantity prospect_of(const AttackPlan& plan) {
    if (fight(plan.battle, plan.strengths, -plan.luck.range).won()) {
        return Quantity("grepolis.attack.sure_win"_t).with_tone(Tone::Good);
    }
    if (fight(plan.battle, plan.strengths, plan.luck.range).won()) {
        return "grepolis.attack.up_to_luck"_t;
    }
    return Quantity("grepolis.attack.sure_loss"_t).with_tone(Tone::Bad);
}

void explain(const AttackPlan& plan, Answer& out) {
    const Battle& battle = plan.battle;
    const Strengths& strengths = plan.strengths;
    out.set(prospect, prospect_of(plan));
    const auto is_used = [&](Weapon weapon) { return strengths.attack[weapon] > 0; };
    if (const auto weapons = std::ranges::count_if(land_weapons, is_used); weapons != 1) {
        out.add_remark(prospect, weapons == 0 ? "grepolis.attack.no_troops"_t : "grepolis.attack.mixed"_t);
    }
    out.add_remark(break_even, "grepolis.attack.above"_t);
    out.add_remark(own_losses_percent, {"grepolis.attack.estimate"_t, {as_percent(plan.luck.shown)}});

    if (std::abs(plan.luck.shown) > plan.luck.range) {
        out.warn({"grepolis.attack.luck_outside"_t, {as_percent(plan.luck.range)}});
    }
    if (plan.outcome.transports < 1 && total(battle.attacker.units, &UnitType::slots) > 0) {
        out.warn({"grepolis.attack.sunk"_t, {as_percent(100 * plan.outcome.transports)}});
    }
    if (plan.outcome.colony_ships < 1 && battle.attacker.units[id::colony_ship] > 0) {
        out.warn("grepolis.attack.colony_ship_sunk"_t);
    }
    out.note("grepolis.attack.model"_t);
    out.note(battle.stacking == Stacking::Add ? "grepolis.attack.bonuses_add"_t
                                              : "grepolis.attack.bonuses_multiply"_t);
    if (battle.attacker.units[id::ladon] > 0) {
        out.note("grepolis.attack.ladon"_t);
    }
    if (battle.attacker.hero || battle.defender.hero) {
        out.note("grepolis.attack.heroes"_t);
    }
    if (battle.catapults_lower_wall && battle.attacker.units[id::catapult] > 0) {
        out.note("grepolis.attack.catapults"_t);
    }
    if (battle.landing_by_strength && plan.outcome.sea == Verdict::Lost) {
        out.note("grepolis.attack.landing"_t);
    }
    out.note("grepolis.attack.prices"_t);
    out.note("grepolis.attack.data"_t);
}

/// `entered` is the army without the transports that were added to carry it.
void add_figures(const AttackPlan& plan, const Counts& entered, const std::optional<Counts>& smallest_winner,
                 const Mission& mission, Answer& out) {
    const Battle& battle = plan.battle;
    out.add(strength_table(plan.strengths, plan.luck.shown));
    if (smallest_winner) {
        out.add(smallest_army_table(entered, *smallest_winner));
    }
    if (plan.luck.range > 0) {
        out.add(luck_table(battle, plan.strengths, plan.luck));
        out.add(luck_chart(battle, plan.strengths, plan.luck));
    }
    out.add(losses_table(battle, plan.outcome));
    out.add(cost_table(battle, plan.outcome));
    if (plan.outcome.land != Verdict::NotFought) {
        out.add(single_troops_table(battle, mission));
    }
    if (plan.outcome.sea != Verdict::NotFought) {
        out.add(single_ships_table(battle, mission));
    }
}

/// Only what does not depend on the defenders.
void answer_without_defenders(const Battle& battle, Answer& out) {
    out.set(morale_percent,
            out.steps().record_in(Unit::Percent, "grepolis.out.morale_percent"_t, battle.morale_percent));
    out.set(prospect, Quantity("grepolis.attack.unknown"_t).with_tone(Tone::Muted));
    out.add_remark(prospect, "grepolis.attack.enter_defenders"_t);
}

void derive_shared_name(const AccountView& view, Inputs& derived) {
    const auto has_name = [&view](const Inputs& record) {
        return fold(record[town::name]) == fold((*view.record)[town::name]);
    };
    if (view.record != nullptr && std::ranges::count_if(view.account[towns], has_name) > 1) {
        derived.set(name_is_shared, true);
    }
}

const AccountPart shared_name{.subject = &town_subject(), .derive = derive_shared_name};

void offer_operation(const Inputs& in, const Counts& army, Answer& out) {
    if (!out.detailed() || !to_place.is_given(in) || in[from_name].empty()) {
        return;
    }
    Inputs command(command_form());
    command.set(command_origin,
                in.has(town::game_id) && in[name_is_shared] ? town::forum_code(in) : in[from_name]);
    command.set(attackers, army);
    for (const Input* input : std::to_array<const Input*>({&movement_boost, &atalanta_level})) {
        command.set_value(*input, in.value_of(*input));
    }
    Action action{"grepolis.map.plan_operation"_t,
                  {{command_list, std::vector{std::move(command)}}},
                  calculator_id::operation};
    action.addition = {&target_town, &command_list};
    for (const Input* input :
         std::to_array<const Input*>({&target_town, &target_id, &target_owner, &to_place.x, &to_place.y,
                                      &to_place.island_type, &to_place.slot})) {
        action.changes.emplace_back(*input).value = in.value_of(*input);
    }
    out.add_action(std::move(action));
}

void answer(const Inputs& in, Answer& out) {
    const auto journey = read_journey(in, out);
    if (!journey) {
        out.refuse(journey.error());
        return;
    }
    auto battle = read_battle(in, journey->army, out);
    if (!battle) {
        out.refuse(battle.error());
        return;
    }
    if (in[defenders_unknown] && in[defenders].empty()) {
        answer_journey(in, *journey, out);
        answer_without_defenders(*battle, out);
        offer_operation(in, journey->army, out);
        return;
    }
    AttackPlan plan{.battle = std::move(*battle), .luck = read_luck(in), .strengths = {}, .outcome = {}};
    plan.strengths = strengths_of(plan.battle, out.steps());
    plan.outcome = fight(plan.battle, plan.strengths, plan.luck.shown, out.steps());
    answer_strengths(plan, out);
    answer_costs(plan, out);
    answer_journey(in, *journey, out);

    const Mission mission{.luck_percent = -plan.luck.range, .by_sea = journey->by_sea, .bunks = in[bunks]};
    const auto smallest_winner = out.wants(smallest_population) || out.wants(smallest_transports)
                                     ? smallest_army(plan.battle, mission)
                                     : std::nullopt;
    if (smallest_winner) {
        answer_smallest(*smallest_winner, out);
    }
    if (out.detailed()) {
        explain(plan, out);
        add_figures(plan, in[attackers], smallest_winner, mission, out);
        offer_operation(in, journey->army, out);
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::attack,
            .form = battle_form(),
            .needs = {part::player(), part::home_town(), &shared_name},
            .results = {&prospect,
                        &break_even,
                        &own_losses_percent,
                        &their_losses_percent,
                        &morale_percent,
                        &smallest_population,
                        &smallest_transports,
                        &slow_transports,
                        &fast_transports,
                        &loot_capacity,
                        &surviving_loot,
                        &seconds,
                        &wins,
                        &land_attack,
                        &land_defence,
                        &sea_attack,
                        &sea_defence,
                        &population,
                        &wood,
                        &stone,
                        &silver,
                        &favour,
                        &own_losses,
                        &their_losses,
                        &smallest},
            .example = R"({
                "defenders": {"swordsman": 250, "archer": 300, "hoplite": 350, "bireme": 35},
                "wall": 12, "defender_points": 60000, "defender_cities": 6,
                "to_town": "Ithaka", "to_x": 512, "to_y": 495, "to_island_type": 3, "to_slot": 7})",
            .answer = answer,
            .max_answers = 1 << 16,
            .wide = true};
}

} // namespace vzorce::grepolis::attack_calculator
