#include "games/grepolis/pages/pages.h"

#include "games/grepolis/calculators/calculators.h"

namespace vzorce::grepolis {
namespace {

using namespace calculator_id;

std::vector<MenuEntry> menu() {
    return {
        {"grepolis.menu.account"_t, "bust", {account}},
        {"grepolis.world.title"_t, "globe", {world}},
        {"grepolis.map.title"_t, "pin", {map}},
        {"grepolis.menu.targets"_t, "rings", {morale, targets}},
        {"grepolis.menu.attack"_t, "swordsman", {attack}},
        {"grepolis.menu.timing"_t, "watch", {travel, operation}},
        {"grepolis.menu.defend"_t, "buckler", {incoming, defence}},
        {"grepolis.menu.city"_t, "portico", {city, building, recruit, culture}},
    };
}

std::vector<Tile> overview() {
    return {
        {.title = "grepolis.in.towns"_t,
         .symbol = "portico",
         .calculator = account,
         .with_verdict = false,
         .table = "grepolis.in.towns"_t,
         .columns = 3},
        {.title = "grepolis.map.nearest"_t,
         .symbol = "pin",
         .calculator = map,
         .table = "grepolis.map.nearest"_t,
         .columns = 3},
        {.title = "grepolis.targets.title"_t,
         .symbol = "rings",
         .calculator = targets,
         .table = "grepolis.in.targets"_t},
        {.title = "grepolis.operation.title"_t,
         .symbol = "watch",
         .calculator = operation,
         .results = {"next_departure", "first_arrival", "late_commands"}},
        {.title = "grepolis.attack.title"_t,
         .symbol = "swordsman",
         .calculator = attack,
         .results = {"attacker_losses_percent", "morale_percent"}},
        {.title = "grepolis.city.title"_t,
         .symbol = "stone",
         .calculator = city,
         .results = {"points", "warehouse_capacity"}},
        {.title = "grepolis.culture.title"_t,
         .symbol = "bust",
         .calculator = culture,
         .results = {"current_level", "seconds"}},
    };
}

} // namespace

const GamePages& pages() {
    static const GamePages all{menu(), overview(), verdicts(), symbols(), world, "grepolis.world.way_in"_t};
    return all;
}

} // namespace vzorce::grepolis
