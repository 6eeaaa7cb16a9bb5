#include "games/ogame/calculators/combat/battle_inputs.h"

#include "games/ogame/calculators/fleet/moon_inputs.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/data/units.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame::battle_input {
namespace {

constexpr std::array fleet_research{
    id::weapons_technology, id::shielding_technology, id::armour_technology, id::hyperspace_technology,
    id::combustion_drive,   id::impulse_drive,        id::hyperspace_drive};

bool is_not_mine(const Inputs& fleet) {
    return !fleet[mine];
}

bool has_units_at_home(const Inputs& fleet) {
    return !fleet[at_home].empty();
}

bool has_origin(const Inputs& fleet) {
    return fleet.has(from);
}

bool is_fleet_research(const Inputs& /*in*/, ItemId research) {
    return std::ranges::find(fleet_research, research) != fleet_research.end();
}

Field fleet_field(const Input& input) {
    return (input.items != nullptr ? items_field(input) : Field(input)).when(is_not_mine);
}

Field fleet_research_field() {
    return fleet_field(common::research).always_show(combat_research).filter_items(is_fleet_research);
}

Section bonuses_section(std::initializer_list<Field> further) {
    Section section{.title = "ogame.battle.section.bonuses"_t,
                    .fields = {fleet_field(common::player_class), fleet_field(common::alliance_class),
                               fleet_field(common::lifeform_weapon_percent),
                               fleet_field(common::lifeform_shield_percent),
                               fleet_field(common::lifeform_hull_percent)},
                    .collapsed = true};
    section.fields.insert(section.fields.end(), further);
    return section;
}

bool uses_trade_rate(const Inputs& in) {
    return in[by_trade_rate];
}

Field trade_field(Resource resource) {
    return Field(budget_input::trade[resource]).when(uses_trade_rate);
}

bool fires_missiles(const Inputs& in) {
    return in[missiles] > 0;
}

std::vector<Section> shared_sections() {
    return {
        {.title = "ogame.battle.section.target"_t,
         .fields = {metal, crystal, deuterium, loot_percent, from, to, route::throttle}},
        {.title = "ogame.battle.section.missiles"_t,
         .fields = {missiles, Field(missile_target).when(fires_missiles)},
         .collapsed = true},
        {.title = "ogame.battle.section.aftermath"_t,
         .fields = {harvest_percent, by_trade_rate, trade_field(Resource::Metal),
                    trade_field(Resource::Crystal), trade_field(Resource::Deuterium),
                    Field(reaper_percent).when(is_current), Field(supra_refractor).when(is_current),
                    Field(moon_input::cap_percent).when(is_current)},
         .collapsed = true},
        {.title = "ogame.battle.section.simulation"_t,
         .fields = {runs, seed, explode_at_70_percent, bounce_at_1_percent, whole_percent_shields},
         .collapsed = true},
        account_section({account_field(common::research).show_only(fleet_research),
                         account_field(common::player_class), account_field(common::alliance_class),
                         account_field(common::engineer)}),
        universe_section(
            {&common::debris_percent, &common::defence_debris_percent, &common::deuterium_in_debris,
             &common::repair_percent, &common::rapid_fire, &common::fleet_speed, &common::war_fleet_speed,
             &common::galaxies, &common::systems, &common::circular_galaxies, &common::circular_systems,
             &common::fuel_factor, &common::hyperspace_cargo_percent, &common::probe_storage,
             &common::collector_speed_percent, &common::collector_cargo_percent,
             &common::general_speed_percent, &common::general_fuel_percent, &common::general_cargo_percent}),
        lifeform_section({&common::lifeform_weapon_percent, &common::lifeform_shield_percent,
                          &common::lifeform_hull_percent, &common::lifeform_cargo_percent,
                          &common::lifeform_speed_percent, &common::lifeform_fuel_percent,
                          &common::lifeform_class_percent}),
    };
}

} // namespace

const Form& attacker_form() {
    static const Form form({{.fields = {flying_ships_field(), Field(at_home).when(has_units_at_home), mine,
                                        fleet_research_field()}},
                            bonuses_section({fleet_field(common::lifeform_cargo_percent),
                                             fleet_field(common::lifeform_speed_percent),
                                             fleet_field(common::lifeform_fuel_percent),
                                             fleet_field(common::lifeform_class_percent), from})},
                           common::all());
    return form;
}

const Form& defender_form() {
    static const Form form(
        {{.fields = {items_field(common::ships).as_grid(), items_field(common::defence).as_grid(), mine,
                     fleet_research_field()}},
         bonuses_section({fleet_field(common::engineer), Field(from).when(has_origin)})},
        common::all());
    return form;
}

Form make_battle_form(std::vector<Section> first) {
    for (Section& section : shared_sections()) {
        first.push_back(std::move(section));
    }
    return make_form(std::move(first));
}

std::string example_with(std::string_view attack) {
    return '{' + std::string(attack) + R"(,
        "defenders": [{"research": {"109": 10, "110": 10, "111": 10}, "ships": {"203": 25, "204": 60},
                       "defence": {"401": 400, "402": 120, "404": 10, "407": 1}}],
        "metal": 1400000, "crystal": 800000, "deuterium": 300000, "to": "3:240:6"})";
}

std::vector<Change> target_changes(const Inputs& in) {
    std::vector<Change> changes{{defenders, in[defenders]}};
    for (const Section& section : shared_sections()) {
        for (const Field& field : section.fields) {
            const auto binds_it = [&field](const Binding& binding) {
                return binding.input->name == field.input->name;
            };
            if (std::ranges::none_of(part::player()->bindings, binds_it)) {
                changes.emplace_back(*field.input).value = in.value_of(*field.input);
            }
        }
    }
    return changes;
}

void copy_account(const Inputs& source, Inputs& fleet) {
    for (const Input* input : std::initializer_list<const Input*>{
             &common::research, &common::player_class, &common::alliance_class, &common::engineer,
             &common::lifeform_weapon_percent, &common::lifeform_shield_percent,
             &common::lifeform_hull_percent, &common::lifeform_cargo_percent, &common::lifeform_speed_percent,
             &common::lifeform_fuel_percent, &common::lifeform_class_percent}) {
        fleet.set_value(*input, source.value_of(*input));
    }
}

Change attack_with(const Counts& ships) {
    Inputs attacker(attacker_form());
    attacker.set(common::ships, ships);
    attacker.set(mine, true);
    return {attackers, {std::move(attacker)}};
}

Counts flying(const Counts& ships) {
    Counts flying_ships;
    for (const auto& [ship, count] : ships) {
        flying_ships.set(ship, can_fly(ship) ? count : 0);
    }
    return flying_ships;
}

} // namespace vzorce::ogame::battle_input
