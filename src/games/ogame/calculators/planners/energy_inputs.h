// Which ways to make energy a planner may use.
#pragma once

#include "games/ogame/account/preference_inputs.h"
#include "games/ogame/calculators/shared/planet_forms.h"
#include "games/ogame/planners/energy_plan.h"

namespace vzorce::ogame {
inline Section energy_section() {
    using namespace energy_input;
    return {.title = "ogame.section.energy"_t,
            .fields = {account_field(use_solar_plant), account_field(use_satellites),
                       account_field(use_fusion_reactor), account_field(fuel_days)},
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
