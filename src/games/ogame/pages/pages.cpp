#include "games/ogame/pages/pages.h"

#include "games/ogame/calculators/shared/calculator_ids.h"

namespace vzorce::ogame {
namespace {

using namespace calculator_id;

std::vector<MenuEntry> menu() {
    return {
        {"ogame.menu.empire"_t, "ringed_planet", {empire, status, planet, account, points}},
        {"ogame.menu.import"_t, "tray", {paste}},
        {"ogame.menu.plan"_t, "pennant", {next, build_order, goal}},
        {"ogame.menu.costs"_t, "stack", {cost, bill, demolition, trade}},
        {"ogame.menu.production"_t, "works", {production, energy}},
        {"ogame.menu.lifeforms"_t, "leaf", {lifeform_slots, lifeform}},
        {"ogame.menu.raids"_t, "rings", {raids, plunder, espionage}},
        {"ogame.menu.battle"_t, "blades", {battle, fleet_search, strike}},
        {"ogame.menu.safety"_t, "408", {defence_plan}},
        {"ogame.menu.flights"_t, "206", {flight, fleet_save, phalanx}},
        {"ogame.menu.expeditions"_t, "219", {expedition}},
        {"ogame.menu.missiles"_t, "503", {missile_strike, missiles}},
        {"ogame.menu.moons"_t, "crescent", {moon, moonshot, moon_destruction}},
    };
}

std::vector<Tile> overview() {
    return {
        {.title = "ogame.tile.production"_t,
         .symbol = "works",
         .calculator = empire,
         .with_verdict = false,
         .results = {"daily_metal", "daily_crystal", "daily_deuterium"},
         .table = "ogame.production.table"_t,
         .columns = 4},
        {.title = "ogame.next.title"_t,
         .symbol = "pennant",
         .calculator = next,
         .results = {"first_at", "payback_seconds"},
         .table = "ogame.next.table"_t,
         .columns = 3},
        {.title = "ogame.tile.raids"_t,
         .symbol = "rings",
         .calculator = raids,
         .with_verdict = false,
         .table = "ogame.raids.targets"_t,
         .columns = 3},
        {.title = "ogame.defence_plan.title"_t,
         .symbol = "408",
         .calculator = defence_plan,
         .results = {"cheapest_fix", "profit_now", "pays_after_seconds"},
         .ranks_records_by = {"profit_now", "cost"}},
        {.title = "ogame.status.stores"_t,
         .symbol = "stack",
         .calculator = status,
         .with_verdict = false,
         .table = "ogame.status.stores"_t,
         .columns = 3,
         .without_table = "ogame.tile.stores_fine"_t,
         .about = "ogame.tile.asks.stores"_t},
        {.title = "ogame.status.energy"_t,
         .symbol = "energy",
         .calculator = status,
         .with_verdict = false,
         .table = "ogame.status.energy"_t,
         .without_table = "ogame.tile.energy_fine"_t,
         .about = "ogame.tile.asks.energy"_t},
        {.title = "ogame.status.old"_t,
         .symbol = "watch",
         .calculator = status,
         .with_verdict = false,
         .table = "ogame.status.old"_t,
         .without_table = "ogame.tile.all_fresh"_t,
         .about = "ogame.tile.asks.old"_t},
    };
}

} // namespace

const GamePages& pages() {
    static const GamePages all{menu(), overview(), verdicts(), symbols(), paste, "app.way.bring.pages"_t};
    return all;
}

} // namespace vzorce::ogame
