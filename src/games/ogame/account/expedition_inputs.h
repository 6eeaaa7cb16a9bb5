// How the player flies expeditions, and the odds that they go by. The account keeps them.
#pragma once

#include "core/calculator/inputs.h"
#include "games/ogame/rules/fleet/expedition_yield.h"

#include <array>

namespace vzorce::ogame::expedition_input {

inline constexpr ExpeditionSettings defaults{};

constexpr auto chance(std::string_view name, double default_percent) {
    return input::decimal(name, 0, 100).with_default(default_percent);
}

inline constexpr auto flights_per_day = input::decimal("expeditions_per_day", 0, 240);
inline constexpr auto item_slots = input::whole("expedition_item_slots", 0, 6);
inline constexpr auto found_ships = chance("found_ships_percent", defaults.found_ships_percent);
inline constexpr auto fight_loss = chance("fight_loss_percent", defaults.fight_loss_percent);

inline constexpr auto resources = chance("resource_find_percent", defaults.odds.resources);
inline constexpr auto ships = chance("ship_find_percent", defaults.odds.ships);
inline constexpr auto dark_matter = chance("dark_matter_find_percent", defaults.odds.dark_matter);
inline constexpr auto fight = chance("expedition_fight_percent", defaults.odds.fight);
inline constexpr auto fleet_lost = chance("expedition_lost_percent", defaults.odds.fleet_lost);
inline constexpr auto large_find =
    input::decimal("large_find_percent", 0, 50).with_default(defaults.odds.large_find);
inline constexpr auto huge_find =
    input::decimal("huge_find_percent", 0, 50).with_default(defaults.odds.huge_find);
inline constexpr auto dark_matter_find =
    input::decimal("dark_matter_find", 0, 100'000).with_default(defaults.dark_matter_find);

inline constexpr auto habits =
    std::to_array<const Input*>({&flights_per_day, &item_slots, &found_ships, &fight_loss});
inline constexpr auto odds = std::to_array<const Input*>(
    {&resources, &ships, &dark_matter, &fight, &fleet_lost, &large_find, &huge_find, &dark_matter_find});

} // namespace vzorce::ogame::expedition_input
