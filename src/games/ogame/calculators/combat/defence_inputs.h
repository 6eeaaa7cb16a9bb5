// The inputs of the defence plan. Those that it shares with the fleet search describe the raider, and its
// first defender is the player.
#pragma once

#include "core/calculator/account.h"
#include "games/ogame/battle/defence/safety_check.h"
#include "games/ogame/calculators/combat/battle_inputs.h"

namespace vzorce::ogame {

namespace defence_input {

// What stands on the planet. It joins the first of the `defenders`.
inline constexpr auto home_ships = input::counts("home_ships", ship_items, max_units);
inline constexpr auto home_defence = input::counts("home_defence", defence_items, max_units);

inline constexpr auto away_hours = input::hours("away_hours", 0, battle::max_time_away / 1h).with_default(8);
inline constexpr PerResource<InputOf<Amount>> growth{
    input::whole("growth_metal"), input::whole("growth_crystal"), input::whole("growth_deuterium")};
inline constexpr PerResource<InputOf<Amount>> storage{input::whole("storage_metal").optional(),
                                                      input::whole("storage_crystal").optional(),
                                                      input::whole("storage_deuterium").optional()};
inline constexpr auto silo = input::whole("silo", 0, max_level).optional();
inline constexpr auto only_researched = input::flag("only_researched");

/// A fleet save can then be a deployment.
inline constexpr auto has_other_places = input::flag("has_other_places");

inline constexpr auto raider_points = input::whole("raider_points", 0, 10'000'000'000);
inline constexpr auto fleet_percent = input::decimal("fleet_percent", 1, 100).with_default(30).in_steps_of(5);

} // namespace defence_input

Form defence_plan_form();
std::vector<const AccountPart*> defence_plan_needs();

Result<battle::SafetyRequest> read_safety_request(const Inputs& in);

} // namespace vzorce::ogame
