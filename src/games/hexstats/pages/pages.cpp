#include "games/hexstats/pages/pages.h"

#include "games/hexstats/calculators/calculators.h"

namespace vzorce::hexstats {
namespace {

using namespace calculator_id;

std::vector<MenuEntry> menu() {
    return {
        {"hexstats.menu.loadouts"_t, "bust", {loadouts, pieces}},
        {"hexstats.menu.hit"_t, "blade", {hit, seen_damage}},
        {"hexstats.menu.fight"_t, "blades", {duel, group}},
        {"hexstats.menu.gear"_t, "gear", {weapons, armour, matchups}},
        {"hexstats.menu.survive"_t, "buckler", {defence, hazard}},
    };
}

std::vector<Tile> overview() {
    return {
        {.title = "hexstats.duel.title"_t,
         .symbol = "blades",
         .calculator = duel,
         .results = {"damage_per_second", "seconds_to_kill", "opponent_seconds_to_kill"}},
        {.title = "hexstats.hit.title"_t,
         .symbol = "blade",
         .calculator = hit,
         .results = {"damage", "critical_damage", "mean_damage"}},
        {.title = "hexstats.defence.title"_t,
         .symbol = "buckler",
         .calculator = defence,
         .results = {"melee_stopped_percent", "magic_stopped_percent"}},
        {.title = "hexstats.matchups.title"_t,
         .symbol = "rings",
         .calculator = matchups,
         .table = "hexstats.out.win_percent"_t},
        {.title = "hexstats.loadouts.title"_t,
         .symbol = "bust",
         .calculator = loadouts,
         .with_verdict = false,
         .table = "hexstats.duel.side_by_side"_t},
    };
}

} // namespace

const GamePages& pages() {
    static const GamePages all{menu(), overview(), verdicts(), symbols()};
    return all;
}

} // namespace vzorce::hexstats
