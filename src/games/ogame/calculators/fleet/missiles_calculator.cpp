#include "games/ogame/calculators/fleet/calculator_list.h"
#include "games/ogame/calculators/fleet/range_map.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/rules/fleet/missiles.h"

namespace vzorce::ogame::missiles_calculator {
namespace {

using namespace reach_output;

constexpr Output seconds{"seconds", Prominence::Headline, Unit::Seconds};

void answer(const Inputs& in, Answer& out) {
    if (const Result<void> checked = check_route(in); !checked) {
        out.refuse(checked.error());
        return;
    }
    const Universe universe = read_universe(in);
    const Amount drive = in[common::research][id::impulse_drive];
    const Amount systems = missile_range(drive, out.steps());
    out.set(range, systems);
    if (const std::optional<int> apart = set_reach_results(in, universe, systems, out)) {
        out.set(level_needed, impulse_drive_for_range(*apart, out.steps()));
        if (*apart <= systems) {
            out.set(seconds, to_double(missile_seconds(*apart, universe, out.steps())));
        }
    }
    if (!out.detailed()) {
        return;
    }
    if (drive == 0) {
        out.warn("ogame.missiles.no_drive"_t);
    }
    add_range_map(in, universe, systems, out);
    out.add_action({.label = "ogame.missiles.to_strike"_t, .calculator = calculator_id::missile_strike});
    out.note("ogame.missiles.one_galaxy"_t);
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::missiles,
            .form = make_form(
                {{.fields = {route::from_if_given, route::to_if_given, research_field({id::impulse_drive})}},
                 universe_section({&common::fleet_speed, &common::war_fleet_speed, &common::galaxies,
                                   &common::systems, &common::circular_systems})}),
            .needs = {part::player(), origin_part()},
            .results = {&range, &reachable, &seconds, &systems_apart, &level_needed},
            .example = R"({"to": "3:240:4"})",
            .answer = answer};
}

} // namespace vzorce::ogame::missiles_calculator
