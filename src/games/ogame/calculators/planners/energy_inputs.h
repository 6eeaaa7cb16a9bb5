// Which ways to make energy a planner may use.
#pragma once

#include "games/ogame/calculators/shared/planet_inputs.h"
#include "games/ogame/planners/energy_plan.h"

namespace vzorce::ogame {
namespace energy_input {

inline constexpr auto use_solar_plant = input::flag("use_solar_plant").with_default(true);
inline constexpr auto use_fusion_reactor = input::flag("use_fusion_reactor").with_default(true);
inline constexpr auto use_satellites = input::flag("use_satellites").with_default(true);
inline constexpr auto fuel_days = input::decimal("fuel_days", 0, 3650).with_default(EnergyPolicy().fuel_days);
inline constexpr auto min_energy = input::whole("least_energy", 0, planet_input::max_energy);

} // namespace energy_input

inline Section energy_section() {
    using namespace energy_input;
    return {.title = "ogame.section.energy"_t,
            .fields = {profile_field(use_solar_plant), profile_field(use_satellites),
                       profile_field(use_fusion_reactor), profile_field(fuel_days)},
            .collapsed = true};
}

/// Energy Technology is off, because only the energy calculator considers it.
inline EnergyPolicy read_energy_policy(const Inputs& in) {
    using namespace energy_input;
    return {.solar_plant = in[use_solar_plant],
            .fusion_reactor = in[use_fusion_reactor],
            .energy_technology = false,
            .satellites = in[use_satellites],
            .fuel_days = in[fuel_days]};
}

} // namespace vzorce::ogame
