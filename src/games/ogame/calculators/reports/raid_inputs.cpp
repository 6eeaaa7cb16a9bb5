#include "games/ogame/calculators/reports/raid_inputs.h"

#include "core/calculator/clock_inputs.h"
#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/fleet/ships.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame::raid_input {

namespace {

void derive_fleet_bases(const AccountView& view, Inputs& derived) {
    if (view.page.has(route::from_if_given)) {
        return;
    }
    std::vector<std::pair<Amount, Place>> fleets;
    for (const Inputs& body : view.account[account_input::bodies]) {
        if (const Amount price = battle_input::price_of_warships(body);
            price > 0 && body.has(planet_input::coordinates)) {
            fleets.emplace_back(price, body[planet_input::coordinates]);
        }
    }
    if (fleets.empty()) {
        return;
    }
    const Amount highest = std::ranges::max(fleets).first;
    std::vector<Inputs> bases;
    for (const auto& [price, place] : fleets) {
        if (price >= highest - price) {
            bases.emplace_back(route::place_form()).set(planet_input::coordinates, place);
        }
    }
    derived.set(fleet_bases, std::move(bases));
}

} // namespace

const AccountPart* fleet_bases_part() {
    static const AccountPart part{.derive = derive_fleet_bases};
    return &part;
}

Form make_raid_form(std::vector<Section> first, std::vector<Field> of_player,
                    std::vector<const Input*> also_accepted) {
    also_accepted.insert(also_accepted.end(), {&fleet_bases, &clock_input::now, &clock_input::time_zone});
    of_player.insert(of_player.end(), {research_field({id::combustion_drive, id::impulse_drive,
                                                       id::hyperspace_drive, id::hyperspace_technology}),
                                       account_field(common::player_class)});
    return make_form(
        concatenate(
            {std::move(first),
             {account_section(std::move(of_player)),
              universe_section({&common::fleet_speed, &common::war_fleet_speed, &common::galaxies,
                                &common::systems, &common::circular_galaxies, &common::circular_systems,
                                &common::fuel_factor, &common::hyperspace_cargo_percent,
                                &common::probe_storage, &common::collector_speed_percent,
                                &common::collector_cargo_percent, &common::general_speed_percent,
                                &common::general_fuel_percent, &common::general_cargo_percent}),
              lifeform_section({&common::lifeform_class_percent, &common::lifeform_cargo_percent,
                                &common::lifeform_speed_percent, &common::lifeform_fuel_percent})}}),
        also_accepted);
}

Result<Raider> read_raider(const Inputs& in) {
    if (const Result<void> checked = check_in_ruleset(in, cargo_ship); !checked) {
        return fail(checked.error());
    }
    Raider raider{read_universe(in), read_account(in), in[cargo_ship]};
    if (cargo_of(raider.ship, raider.universe, raider.account) == 0) {
        return fail({"ogame.raids.no_hold"_t, {name_of(raider.ship)}}, std::string(cargo_ship.name));
    }
    return raider;
}

} // namespace vzorce::ogame::raid_input
