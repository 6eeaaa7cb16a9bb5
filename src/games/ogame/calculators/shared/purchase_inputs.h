// The inputs that choose an item with its level or count, and the texts that describe a purchase.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/items.h"
#include "games/ogame/calculators/shared/planet_reader.h"

#include <span>

namespace vzorce::ogame {
namespace purchase_input {

inline constexpr auto item = input::item("item", all_items);
inline constexpr auto level = input::whole("level", 1, max_level).optional();
inline constexpr auto from_level = input::whole("from_level", 0, max_level).optional();
inline constexpr auto count = input::whole("count").with_default(1);
inline constexpr auto planet_count =
    input::whole("planet_count", 1, planet_input::max_planets).with_default(1);

} // namespace purchase_input

// These are conditions on `item` for Field::when.
bool item_has_levels(const Inputs& in);
bool item_is_unit(const Inputs& in);

/// Returns `count` for a ship or a defence, and `level` for anything else.
const InputOf<Amount>& amount_input(ItemId ordered);

/// Returns `count` or `level`. A missing level means the one after the player's current level.
Amount requested_amount(const Inputs& in, const MainPlanet& main_planet);

/// Says what the purchases need beyond the technology tree: a class, a moon or a planet, or population. The
/// last of them is what the player asked for.
void warn_of_conditions(std::span<const Purchase> path, const MainPlanet& main_planet, Answer& out);

/// "Metal Mine 21" or "12 × Solar Satellite".
Message describe(const Purchase& purchase, Ruleset ruleset);
/// Describes several purchases, separated by commas.
Quantity describe(std::span<const Purchase> purchases, Ruleset ruleset);

/// Opens the purchase in the cost calculator.
Action open_cost(const Purchase& purchase);

/// How far a table of levels looks ahead.
inline constexpr Amount levels_shown = 10;

/// An empty table whose columns are the level, the resources and `last_column`.
Table start_levels_table(Text last_column);

} // namespace vzorce::ogame
