// The inputs about paying and planning that the account keeps.
#pragma once

#include "games/ogame/account/account_inputs.h"
#include "games/ogame/account/planet_inputs.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/planners/energy_plan.h"
#include "games/ogame/rules/trade.h"

namespace vzorce::ogame {

namespace budget_input {

constexpr auto part(std::string_view name, double default_value) {
    return input::decimal(name, 0.01, 1000).with_default(default_value).in_steps_of(0.1);
}

inline constexpr PerResource<InputOf<Amount>> stock{
    input::whole("stock_metal"), input::whole("stock_crystal"), input::whole("stock_deuterium")};
inline constexpr PerResource<InputOf<Amount>> hourly{
    input::whole("hourly_metal"), input::whole("hourly_crystal"), input::whole("hourly_deuterium")};
inline constexpr PerResource<InputOf<double>> trade{part("trade_metal", TradeRate().parts.metal),
                                                    part("trade_crystal", TradeRate().parts.crystal),
                                                    part("trade_deuterium", TradeRate().parts.deuterium)};

/// The sum over all planets and moons. Not kept in the account.
inline constexpr PerResource<InputOf<Amount>> empire_stock{
    input::whole("empire_metal"), input::whole("empire_crystal"), input::whole("empire_deuterium")};

/// When each stock was typed, in seconds since 1970.
inline constexpr PerResource<InputOf<Amount>> stock_seen{input::whole("stock_metal_seen"),
                                                         input::whole("stock_crystal_seen"),
                                                         input::whole("stock_deuterium_seen")};
/// Waiting times count only the planet's own production, and not that of all planets.
inline constexpr auto own_income_only = input::flag("own_income_only");

} // namespace budget_input

namespace energy_input {

inline constexpr auto use_solar_plant = input::flag("use_solar_plant").with_default(true);
inline constexpr auto use_fusion_reactor = input::flag("use_fusion_reactor").with_default(true);
inline constexpr auto use_satellites = input::flag("use_satellites").with_default(true);
inline constexpr auto fuel_days = input::decimal("fuel_days", 0, 3650).with_default(EnergyPolicy().fuel_days);
/// Not kept in the account.
inline constexpr auto min_energy = input::whole("least_energy", 0, planet_input::max_energy);

} // namespace energy_input

namespace raid_input {

inline constexpr auto cargo_ship = input::item("cargo_ship", flying_ship_items)
                                       .with(&Input::presence, Presence::Defaulted)
                                       .with_default(id::large_cargo);

} // namespace raid_input

} // namespace vzorce::ogame
