#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/combat/battle_report.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/data/units.h"

#include <algorithm>
#include <cmath>

namespace vzorce::ogame {
namespace {

using namespace battle;
using battle_input::in_form;
using Fleets = std::vector<Inputs>;

Fleets as_attackers(const Fleets& defenders) {
    Fleets attackers;
    for (const Inputs& fleet : defenders) {
        Counts staying = fleet[common::defence];
        for (const auto& [ship, count] : fleet[common::ships]) {
            staying.set(ship, can_fly(ship) ? 0 : count);
        }
        Inputs& attacker = attackers.emplace_back(in_form(fleet, battle_input::attacker_form()));
        attacker.set(common::ships, battle_input::flying(fleet[common::ships]));
        attacker.set_value(common::defence, {});
        attacker.set_value(battle_input::at_home, staying.empty() ? Value() : staying);
    }
    return attackers;
}

Fleets as_defenders(const Fleets& attackers) {
    Fleets defenders;
    for (const Inputs& fleet : attackers) {
        Inputs& defender = defenders.emplace_back(in_form(fleet, battle_input::defender_form()));
        for (const auto& [unit, count] : fleet[battle_input::at_home]) {
            const auto& map = category_of(unit) == Category::Ship ? common::ships : common::defence;
            Counts units = defender[map];
            units.add(unit, count);
            defender.set(map, std::move(units));
        }
    }
    return defenders;
}

/// The fleets after the battle, with the mean survivors and repairs.
Fleets fleets_after_battle(const BattleReport& report, Side side, Fleets fleets) {
    const auto set = [&fleets](std::size_t fleet, ItemId unit, Amount count) {
        const auto& map = category_of(unit) == Category::Ship ? common::ships : common::defence;
        Counts units = fleets[fleet][map];
        units.set(unit, count);
        fleets[fleet].set(map, units);
    };
    const Lineup& lineup = report.simulation.lineup();
    for (const auto& [unit, lost] : side == Defenders ? lineup.missile_losses : Counts()) {
        set(lineup.missile_target_fleet, unit,
            fleets[lineup.missile_target_fleet][common::defence][unit] - lost);
    }
    for (std::size_t group = 0; group < report.origins(side).size(); ++group) {
        const GroupOrigin& origin = report.origins(side)[group];
        set(origin.fleet, origin.unit,
            std::llround(report.survivors(side, group).mean + report.repaired(side, group)));
    }
    return fleets;
}

Action next_wave(Text label, const BattleReport& report, const Inputs& in) {
    const Resources taken = report.mean(MetricLayout::Plunder);
    return {.label = label,
            .changes = {{battle_input::defenders,
                         fleets_after_battle(report, Defenders, in[battle_input::defenders])},
                        {battle_input::metal, in[battle_input::metal] - taken.metal},
                        {battle_input::crystal, in[battle_input::crystal] - taken.crystal},
                        {battle_input::deuterium, in[battle_input::deuterium] - taken.deuterium},
                        Change(battle_input::missiles),
                        Change(battle_input::real_losses[Attackers]),
                        Change(battle_input::real_losses[Defenders])}};
}

/// The search replaces the player's fleet, or else the first, and keeps the others.
Action open_search(const Inputs& in) {
    Action action{"ogame.fleet_search.title"_t, battle_input::target_changes(in),
                  calculator_id::fleet_search};
    Fleets others;
    for (const Inputs& fleet : in[battle_input::attackers]) {
        others.push_back(in_form(fleet, battle_input::ally_form()));
    }
    if (others.size() > 1) {
        const auto own =
            std::ranges::find_if(others, [](const Inputs& fleet) { return fleet[battle_input::mine]; });
        others.erase(own != others.end() ? own : others.begin());
        action.changes.emplace_back(battle_input::allies, std::move(others));
    }
    return action;
}

/// Copies the account into the first attacker. Unlike `mine`, this lets the player then edit the values.
Action fill_from_account(const Inputs& in) {
    Fleets fleets = in[battle_input::attackers];
    battle_input::copy_account(in, fleets.front());
    fleets.front().set(battle_input::mine, false);
    return {.label = "ogame.battle.action.fill"_t, .changes = {{battle_input::attackers, fleets}}};
}

} // namespace

void offer_battle_actions(const BattleReport& report, const Inputs& in, Answer& out) {
    const Fleets& attackers = in[battle_input::attackers];
    out.add_action(open_search(in));
    if (!attackers.empty()) {
        out.add_action({"ogame.strike.title"_t, battle_input::attack_changes(in), calculator_id::strike});
    }
    out.add_action(next_wave("ogame.battle.action.next_wave"_t, report, in));
    Action survivors = next_wave("ogame.battle.action.survivors"_t, report, in);
    survivors.changes.emplace_back(battle_input::attackers,
                                   fleets_after_battle(report, Attackers, attackers));
    out.add_action(std::move(survivors));
    out.add_action({.label = "ogame.battle.action.swap"_t,
                    .changes = {{battle_input::attackers, as_attackers(in[battle_input::defenders])},
                                {battle_input::defenders, as_defenders(attackers)},
                                Change(battle_input::real_losses[Attackers]),
                                Change(battle_input::real_losses[Defenders])}});
    if (!attackers.empty()) {
        out.add_action(fill_from_account(in));
    }
}

} // namespace vzorce::ogame
