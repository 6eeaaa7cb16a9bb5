#include "games/ogame/calculators/fleet/moon_site.h"

#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/data/ids.h"

namespace vzorce::ogame {

Section moon_site_section() {
    return {.title = "ogame.moon.site"_t,
            .fields = {setting(common::buildings).only({id::supra_refractor}).when(is_current),
                       Field(moon_input::cap_percent).when(is_current)},
            .folded = true};
}

MoonSite read_moon_site(const Inputs& in) {
    return is_current(in) ? MoonSite{in[common::buildings][id::supra_refractor], in[moon_input::cap_percent]}
                          : MoonSite{};
}

} // namespace vzorce::ogame
