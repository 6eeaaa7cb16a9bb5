#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/fleet/calculator_list.h"
#include "games/ogame/calculators/fleet/range_map.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/rules/fleet/phalanx.h"

#include <algorithm>

namespace vzorce::ogame::phalanx_calculator {
namespace {

using namespace reach_output;

constexpr auto level = input::whole("level", 0, max_level);
constexpr auto homeward = input::flag("homeward");
constexpr auto to_moon = input::flag("to_moon");

constexpr Output seen_at_origin{"seen_at_origin"};
constexpr Output seen_at_target{"seen_at_target"};

void derive_phalanx(const AccountView& view, Inputs& derived) {
    derive_origin(view, derived);
    if (view.record != nullptr) {
        derived.set(level, (*view.record)[common::buildings][id::sensor_phalanx]);
    }
}

const AccountPart own_phalanx{.subject = &subject::moon,
                              .derive = derive_phalanx,
                              .of_record = {&route::from, &level},
                              .place = origin_place};

Quantity visibility_cell(std::optional<bool> seen) {
    if (!seen) {
        return Quantity("ogame.phalanx.unknown"_t).with_tone(Tone::Muted);
    }
    return *seen ? Quantity("ogame.phalanx.seen"_t).with_tone(Tone::Strong)
                 : Quantity("ogame.phalanx.hidden"_t).with_tone(Tone::Muted);
}

Table visibility_table(const ScannedFlight& chosen, Ruleset ruleset) {
    Table table{.title = chosen.to_moon ? "ogame.phalanx.sightings_moon"_t : "ogame.phalanx.sightings"_t,
                .columns = {"ogame.in.mission"_t, "ogame.phalanx.out_at_origin"_t,
                            "ogame.phalanx.out_at_target"_t, "ogame.phalanx.back_at_origin"_t}};
    for (std::size_t index = 0; index < route::mission_names.size(); ++index) {
        const auto mission = static_cast<Mission>(index);
        const PhalanxVisibility outbound =
            phalanx_visibility({.mission = mission, .to_moon = chosen.to_moon}, ruleset);
        const PhalanxVisibility back =
            phalanx_visibility({.mission = mission, .homeward = true, .to_moon = chosen.to_moon}, ruleset);
        table.rows.push_back({.cells = {name_of(mission), visibility_cell(outbound.at_origin),
                                        visibility_cell(outbound.at_target), visibility_cell(back.at_origin)},
                              .highlighted = mission == chosen.mission,
                              .action = Action{"ogame.phalanx.use_mission"_t, {{route::mission, mission}}}});
    }
    return table;
}

Table levels_table(Amount given, const Universe& universe, const Account& account) {
    Table table{.title = "ogame.phalanx.levels"_t, .columns = {"ogame.in.level"_t, "ogame.out.range"_t}};
    for (Amount other = std::max<Amount>(1, given - 2); other <= std::min(max_level, given + 5); ++other) {
        table.rows.push_back({.cells = {other, phalanx_range(other, universe, account)},
                              .highlighted = other == given,
                              .action = Action{"ogame.use_level"_t, {{level, other}}}});
    }
    return table;
}

void set_visibility(const PhalanxVisibility& visibility, Answer& out) {
    if (visibility.at_origin) {
        out.set(seen_at_origin, *visibility.at_origin);
    }
    out.set(seen_at_target, visibility.at_target);
}

void set_out_of_sight(Answer& out) {
    for (const Output* seen : {&seen_at_origin, &seen_at_target}) {
        out.set(*seen, false);
        out.add_remark(*seen, "ogame.phalanx.out_of_range"_t);
    }
}

void answer(const Inputs& in, Answer& out) {
    if (const Result<void> checked = check_route(in); !checked) {
        out.refuse(checked.error());
        return;
    }
    const Universe universe = read_universe(in);
    const Account account = read_account(in);
    const Amount systems = phalanx_range(in[level], universe, account, out.steps());
    out.set(range, systems);
    const Amount reach = in[level] > 0 ? systems : -1;
    const std::optional<int> apart = set_reach_results(in, universe, reach, out);
    if (apart) {
        out.set(level_needed, phalanx_level_for(*apart, universe, account, out.steps()));
    }
    const ScannedFlight flight{
        .mission = in[route::mission], .homeward = in[homeward], .to_moon = in[to_moon]};
    // Without both places and without a level, the question is what any phalanx would show.
    const bool has_places = in.has(route::from) && in.has(route::to);
    if (has_places ? !apart || *apart > reach : in.has(level) && in[level] == 0) {
        set_out_of_sight(out);
    } else {
        set_visibility(phalanx_visibility(flight, universe.ruleset), out);
    }
    if (!out.detailed()) {
        return;
    }
    if (in[level] == 0) {
        out.warn("ogame.phalanx.none"_t);
    } else {
        add_range_map(in, universe, systems, out);
    }
    out.add(visibility_table(flight, universe.ruleset));
    out.add(levels_table(in[level], universe, account));
    out.note({"ogame.phalanx.scan"_t, {scan_deuterium}});
    out.note(universe.classic() ? "ogame.phalanx.deployment_classic"_t
                                : "ogame.phalanx.deployment_current"_t);
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::phalanx,
            .form = make_form(
                {{.fields = {level, route::from_if_given, route::to_if_given}},
                 {.title = "ogame.phalanx.flight"_t, .fields = {route::mission, homeward, to_moon}},
                 account_section({account_field(common::player_class)}),
                 universe_section({&common::galaxies, &common::systems, &common::circular_systems,
                                   &common::discoverer_phalanx_percent}),
                 lifeform_section({&common::lifeform_phalanx_percent, &common::lifeform_class_percent})}),
            .needs = {part::player(), part::lifeform_totals(), &own_phalanx},
            .results = {&range, &reachable, &systems_apart, &level_needed, &seen_at_origin, &seen_at_target},
            .example = R"({"to": "3:260:6", "mission": "attack"})",
            .answer = answer};
}

} // namespace vzorce::ogame::phalanx_calculator
