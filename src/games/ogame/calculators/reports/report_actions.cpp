#include "games/ogame/calculators/reports/report_actions.h"

#include "core/base/unicode_text.h"
#include "games/ogame/account/planet_inputs.h"
#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/fleet/missile_inputs.h"
#include "games/ogame/calculators/fleet/plunder_inputs.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/import/raid_list.h"
#include "games/ogame/rules/economy/lifeform_bonuses.h"
#include "games/ogame/rules/fleet/plunder.h"
#include "games/ogame/rules/fleet/ships.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace vzorce::ogame {
namespace {

/// The number of ships for the first wave.
Amount ships_for(const Report& report, const Raider& raider, std::optional<Place> origin) {
    const Resources loot = lootable(report.stock(), report.loot_share_percent());
    const auto distance = origin ? raider.distance(*origin, report.place) : std::nullopt;
    const auto wave = distance && total(loot) > 0 ? plan_wave(raider, *distance, loot) : std::nullopt;
    const Amount ships = wave ? wave->ships
                              : divide_up(capacity_for_all(loot, raider.universe.ruleset),
                                          cargo_of(raider.ship, raider.universe, raider.account));
    return std::clamp<Amount>(ships, 1, max_units);
}

/// Opens a calculator with the target's stock and the given changes.
Action open_with_stock(const Report& report, Message label, CalculatorId calculator,
                       std::vector<Change> changes) {
    std::ranges::move(stock_changes(report), std::back_inserter(changes));
    return {.label = std::move(label), .changes = std::move(changes), .calculator = calculator};
}

/// The bonuses are the least that the levels give, as a report's text lacks the planets' multipliers.
void set_combat_bonuses(const Counts& lifeform_research, Inputs& defender) {
    const Planet levels{.lifeform_research = lifeform_research};
    Account account;
    add_lifeform_research_totals({&levels, 1}, account);
    set_within_range(common::lifeform_weapon_percent, account.lifeform.weapon, defender);
    set_within_range(common::lifeform_shield_percent, account.lifeform.shield, defender);
    set_within_range(common::lifeform_hull_percent, account.lifeform.hull, defender);
}

/// The report must show both the ships and the defence.
Action open_battle(const Report& report, const Account& player, const Change& start, Text label,
                   CalculatorId calculator) {
    const bool guessed =
        !report.section(ReportSection::Research) && report.defence_status() != DefenceStatus::None;
    return open_with_stock(
        report, guessed ? Message("ogame.paste.research_as_mine"_t, {label}) : label, calculator,
        {{battle_input::defenders, {defender_of(report, player)}}, {battle_input::to, report.place}, start});
}

/// Takes the report's fleet as the raider of the player's own planet.
Action open_defence_plan(const Report& report, const Account& player) {
    const Inputs raider = defender_of(report, player);
    Action action{
        .label = "ogame.paste.as_raider"_t,
        .changes = {{common::ships, battle_input::flying(raider[common::ships])},
                    {common::player_class, raider[common::player_class]},
                    {common::alliance_class, raider[common::alliance_class]},
                    {battle_input::missiles, std::min(raider[common::defence][id::interplanetary_missile],
                                                      static_cast<Amount>(battle_input::missiles.max))},
                    {battle_input::from, report.place}},
        .calculator = calculator_id::defence_plan};
    if (const std::optional<Counts>& research = report.section(ReportSection::Research)) {
        action.changes.emplace_back(common::research, *research);
    }
    for (const auto* bonus : {&common::lifeform_weapon_percent, &common::lifeform_shield_percent,
                              &common::lifeform_hull_percent}) {
        if (raider.has(*bonus)) {
            action.changes.emplace_back(*bonus, raider[*bonus]);
        }
    }
    return action;
}

Action open_missile_strike(const Report& report, const Account& player) {
    const std::optional<Counts>& research = report.section(ReportSection::Research);
    const Text label = "ogame.paste.missiles"_t;
    return {.label = research ? label : Message("ogame.paste.research_as_mine"_t, {label}),
            .changes = {{common::defence, *report.section(ReportSection::Defence)},
                        {missile_input::target_armour,
                         research.value_or(player.research)[id::armour_technology]}},
            .calculator = calculator_id::missile_strike};
}

} // namespace

Inputs defender_of(const Report& report, const Account& player) {
    const Counts levels = report.section(ReportSection::Research).value_or(player.research);
    Counts research;
    for (const ItemId item : battle_input::combat_research) {
        research.set(item, levels[item]);
    }
    Inputs defender(battle_input::defender_form());
    if (const std::string& name = report.player.empty() ? report.planet : report.player; !name.empty()) {
        defender.set(planet_input::name, excerpt(name));
    }
    defender.set(common::ships, report.section(ReportSection::Ships).value_or(Counts()));
    defender.set(common::defence, report.section(ReportSection::Defence).value_or(Counts()));
    defender.set(common::research, std::move(research));
    if (report.player_class) {
        defender.set(common::player_class, *report.player_class);
    }
    if (report.alliance_class != AllianceClass::None) {
        defender.set(common::alliance_class, report.alliance_class);
    }
    set_combat_bonuses(report.lifeform_research.value_or(Counts()), defender);
    return defender;
}

std::vector<Change> stock_changes(const Report& report) {
    const Resources stock = report.stock();
    return {{plunder_input::metal, stock.metal},
            {plunder_input::crystal, stock.crystal},
            {plunder_input::deuterium, stock.deuterium},
            {plunder_input::loot_percent, report.loot_share_percent()}};
}

Action open_attack_flight(std::optional<Place> origin, Place place, ItemId ship, Amount count) {
    const auto count_there = [ship](const Inputs& body) { return body[common::ships][ship]; };
    return {.label = {"ogame.paste.fly"_t, {count, name_of(ship)}},
            .changes = {start_at(origin).ranked_by(count_there),
                        {route::to, place},
                        {route::mission, Mission::Attack},
                        {common::ships, {{ship, count}}}},
            .calculator = calculator_id::flight};
}

Change start_battle(Place target, const Raider& raider, std::optional<Place> origin,
                    std::span<const Place> fleet_bases) {
    return start_at(fleet_bases.empty() ? origin : nearest_base(fleet_bases, target, raider))
        .ranked_by(battle_input::rank_as_base);
}

std::vector<Action> actions_for(const Report& report, const Raider& raider, std::optional<Place> origin,
                                std::span<const Place> fleet_bases) {
    const Amount ships = ships_for(report, raider, origin);
    const DefenceStatus status = report.defence_status();
    std::vector<Action> actions{open_with_stock(report, "ogame.paste.plunder"_t, calculator_id::plunder,
                                                {{common::ships, {{raider.ship, ships}}}})};
    // Cargo ships alone would be lost at a defended target.
    if (status != DefenceStatus::Defended) {
        actions.insert(actions.begin(), open_attack_flight(origin, report.place, raider.ship, ships));
    }
    const std::optional<Counts>& defence = report.section(ReportSection::Defence);
    if (!defence || !report.section(ReportSection::Ships)) {
        return actions;
    }
    const Change start = start_battle(report.place, raider, origin, fleet_bases);
    std::vector<Action> fights{
        open_battle(report, raider.account, start, "ogame.paste.battle"_t, calculator_id::battle),
        open_battle(report, raider.account, start, "ogame.fleet_search.title"_t,
                    calculator_id::fleet_search)};
    if (!std::ranges::all_of(*defence, is_missile, &Counts::Entry::id)) {
        fights.push_back(open_missile_strike(report, raider.account));
    }
    actions.insert(status == DefenceStatus::None ? actions.end() : actions.begin(), fights.begin(),
                   fights.end());
    if (!battle_input::flying(*report.section(ReportSection::Ships)).empty()) {
        actions.push_back(open_defence_plan(report, raider.account));
    }
    return actions;
}

} // namespace vzorce::ogame
