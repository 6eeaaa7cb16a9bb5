#include "games/ogame/calculators/reports/report_actions.h"

#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/fleet/plunder.h"
#include "games/ogame/calculators/fleet/route.h"
#include "games/ogame/rules/plunder.h"
#include "games/ogame/rules/ships.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame {
namespace {

/// The number of ships for the first wave.
Amount ships_for(const Report& report, const Raider& raider, std::optional<Coordinates> home) {
    const Resources loot = lootable(report.stock(), report.loot_share_percent());
    const auto distance = home ? raider.distance(*home, report.place) : std::nullopt;
    const auto wave = distance && total(loot) > 0 ? plan_wave(raider, *distance, loot) : std::nullopt;
    const Amount ships = wave ? wave->ships
                              : divide_up(capacity_for_all(loot, raider.universe.ruleset),
                                          cargo_of(raider.ship, raider.universe, raider.account));
    return std::clamp<Amount>(ships, 1, max_units);
}

/// Opens a calculator with the target's stock and the given changes.
Action on_stock(const Report& report, Message label, std::string_view calculator,
                std::vector<Change> changes) {
    const Resources stock = report.stock();
    changes.insert(changes.end(), {{plunder_input::metal, stock.metal},
                                   {plunder_input::crystal, stock.crystal},
                                   {plunder_input::deuterium, stock.deuterium},
                                   {plunder_input::loot_percent, report.loot_share_percent()}});
    return {.label = std::move(label), .changes = std::move(changes), .calculator = calculator};
}

/// If the report lacks the research, the player's own levels are a safer guess than zero.
Inputs defender_of(const Report& report, const Account& player) {
    const Counts levels = report.section(Depth::Research).value_or(player.research);
    Counts research;
    for (const int item : battle_input::combat_research) {
        research.set(item, levels[item]);
    }
    Inputs defender(battle_input::defender_form());
    defender.set(common::ships, *report.section(Depth::Ships));
    defender.set(common::defence, *report.section(Depth::Defence));
    defender.set(common::research, std::move(research));
    if (report.player_class != PlayerClass::None) {
        defender.set(common::player_class, report.player_class);
    }
    if (report.alliance_class != AllianceClass::None) {
        defender.set(common::alliance_class, report.alliance_class);
    }
    return defender;
}

/// The report must show both the ships and the defence.
Action fight(const Report& report, const Account& player, Text label, std::string_view calculator) {
    const bool guessed = !report.section(Depth::Research) && report.guard() != Guard::None;
    return on_stock(report, guessed ? Message("ogame.paste.research_as_mine"_t, {label}) : label, calculator,
                    {{battle_input::defenders, {defender_of(report, player)}},
                     {battle_input::to, report.place},
                     Change(battle_input::missiles)});
}

} // namespace

Action fly_to(Coordinates place, int ship, Amount count) {
    return {.label = {"ogame.paste.fly"_t, {count, name_of(ship)}},
            .changes = {{route::to, place},
                        {route::mission, Mission::Attack},
                        {route::throttle, full_throttle},
                        Change(route::hold_hours),
                        Change(route::known_speed),
                        Change(route::skipped_systems),
                        {common::ships, {{ship, count}}}},
            .calculator = "ogame.flight"};
}

std::vector<Action> actions_for(const Report& report, const Raider& raider, std::optional<Coordinates> home) {
    const Amount ships = ships_for(report, raider, home);
    std::vector<Action> actions{fly_to(report.place, raider.ship, ships),
                                on_stock(report, "ogame.paste.plunder"_t, "ogame.plunder",
                                         {Change(plunder_input::capacity),
                                          Change(plunder_input::carried),
                                          {common::ships, {{raider.ship, ships}}}})};
    if (report.section(Depth::Defence)) {
        // Cargo ships alone would be lost at a defended target.
        actions.insert(report.guard() == Guard::None ? actions.end() : actions.begin(),
                       {fight(report, raider.account, "ogame.paste.battle"_t, "ogame.battle"),
                        fight(report, raider.account, "ogame.fleet_search.title"_t, "ogame.fleet_search")});
    }
    return actions;
}

} // namespace vzorce::ogame
