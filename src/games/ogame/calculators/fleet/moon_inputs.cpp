#include "games/ogame/calculators/fleet/moon_inputs.h"

#include "games/ogame/account/planet_inputs.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/data/ids.h"

namespace vzorce::ogame {

Section moon_modifiers_section() {
    return {.title = "ogame.moon.site"_t,
            .fields = {account_field(planet_input::lifeform_buildings)
                           .show_only({id::supra_refractor})
                           .when(is_current),
                       Field(moon_input::cap_percent).when(is_current)},
            .collapsed = true};
}

MoonModifiers read_moon_modifiers(const Inputs& in) {
    const Amount refractor = std::max(in[common::buildings][id::supra_refractor],
                                      in[planet_input::lifeform_buildings][id::supra_refractor]);
    return is_current(in) ? MoonModifiers{refractor, in[moon_input::cap_percent]} : MoonModifiers{};
}

} // namespace vzorce::ogame
