#include "games/ogame/calculators/combat/battle_inputs.h"

#include "games/ogame/account/derived.h"
#include "games/ogame/account/import_inputs.h"
#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/combat/battle_report.h"
#include "games/ogame/calculators/fleet/moon_inputs.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/data/units.h"

#include <algorithm>
#include <iterator>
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
         .fields = {metal, crystal, deuterium, loot_percent, from, to, route::throttle,
                    empty_systems_field()}},
        {.title = "ogame.battle.section.missiles"_t,
         .fields = {missiles, Field(missile_target).when(fires_missiles)},
         .collapsed = true},
        aftermath_section(),
        {.title = "ogame.battle.section.simulation"_t,
         .fields = {runs, seed, explode_at_70_percent, bounce_at_1_percent, whole_percent_shields},
         .collapsed = true},
        account_section({account_field(common::research).show_only(fleet_research),
                         account_field(common::player_class), account_field(common::alliance_class),
                         account_field(common::engineer)}),
        battle_universe_section(),
        lifeform_section({&common::lifeform_weapon_percent, &common::lifeform_shield_percent,
                          &common::lifeform_hull_percent, &common::lifeform_cargo_percent,
                          &common::lifeform_speed_percent, &common::lifeform_fuel_percent,
                          &common::lifeform_class_percent}),
    };
}

/// Where the attack starts, which need not be the page's planet. Null if the account has none.
const Inputs* body_at_origin(const AccountView& view) {
    const std::optional<Place> origin = view.page.find(from);
    const auto is_origin = [&origin](const Inputs& body) {
        return body.find(planet_input::coordinates) == origin;
    };
    if (!origin || (view.record != nullptr && is_origin(*view.record))) {
        return view.record;
    }
    const Inputs* base = nullptr;
    for (const Inputs& body : view.account[account_input::bodies]) {
        if (is_origin(body) && (base == nullptr || rank_as_base(body) > rank_as_base(*base))) {
            base = &body;
        }
    }
    return base != nullptr ? base : view.record;
}

Counts ships_at_origin(const AccountView& view) {
    return ships_at_hand({view.account, body_at_origin(view), view.page, view.now});
}

/// They would only slow an attack down, or die in it.
Counts without_support_ships(Counts ships) {
    for (const ItemId ship : {id::colony_ship, id::recycler, id::espionage_probe}) {
        ships.set(ship, 0);
    }
    return ships;
}

void derive_attacker(const AccountView& view, Inputs& derived) {
    const Inputs attacker = own_attacker(without_support_ships(ships_at_origin(view)),
                                         view.account.value_of(import_input::player_name));
    derived.set(attackers, {in_form(attacker, derived.form().find_field(attackers.name)->input->record())});
}

/// Edited attackers stay as they are when another planet is picked, as they may include allies.
std::optional<Message> warn_of_missing_ships(const AccountView& view) {
    if (std::ranges::none_of(view.account[account_input::bodies], flying_ship_count)) {
        return std::nullopt;
    }
    Counts sent;
    for (const Inputs& fleet : view.page[attackers]) {
        for (const auto& [ship, count] : fleet[mine] && !fleet.has(from) ? fleet[common::ships] : Counts()) {
            sent.add(ship, count);
        }
    }
    const Counts& there = (*body_at_origin(view))[common::ships];
    Counts missing;
    for (const auto& [ship, count] : sent) {
        if (count > there[ship]) {
            missing.set(ship, count - there[ship]);
        }
    }
    if (missing.empty()) {
        return std::nullopt;
    }
    return Message("ogame.battle.missing_ships"_t, {list_of(missing)});
}

} // namespace

const Form& attacker_form() {
    static const Form form(
        {{.fields = {flying_ships_field(), Field(at_home).when(has_units_at_home), mine,
                     fleet_research_field()}},
         bonuses_section({fleet_field(common::lifeform_cargo_percent),
                          fleet_field(common::lifeform_speed_percent),
                          fleet_field(common::lifeform_fuel_percent),
                          fleet_field(common::lifeform_class_percent), planet_input::name, from})},
        common::all());
    return form;
}

const Form& defender_form() {
    static const Form form(
        {{.fields = {items_field(common::ships).as_grid(), items_field(common::defence).as_grid(), mine,
                     fleet_research_field()}},
         bonuses_section({fleet_field(common::engineer), planet_input::name, Field(from).when(has_origin)})},
        common::all());
    return form;
}

const Form& ally_form() {
    static const Form form = [] {
        std::vector<Section> sections = attacker_form().sections();
        std::erase_if(sections.back().fields, [](const Field& field) {
            return field.input->name == planet_input::name.name || field.input->name == from.name;
        });
        sections.front().fields.back() = fleet_research_field().always_show(fleet_research);
        sections.front().fields.insert(sections.front().fields.begin(), {planet_input::name, from});
        return Form(std::move(sections), common::all());
    }();
    return form;
}

Section aftermath_section() {
    return {.title = "ogame.battle.section.aftermath"_t,
            .fields = {harvest_percent, by_trade_rate, trade_field(Resource::Metal),
                       trade_field(Resource::Crystal), trade_field(Resource::Deuterium),
                       Field(reaper_percent).when(is_current), Field(supra_refractor).when(is_current),
                       Field(moon_input::cap_percent).when(is_current)},
            .collapsed = true};
}

Section battle_universe_section() {
    return universe_section({&common::debris_percent,
                             &common::defence_debris_percent,
                             &common::deuterium_in_debris,
                             &common::repair_percent,
                             &common::rapid_fire,
                             &common::fleet_speed,
                             &common::war_fleet_speed,
                             &common::galaxies,
                             &common::systems,
                             &common::circular_galaxies,
                             &common::circular_systems,
                             &common::skips_systems,
                             &common::fuel_factor,
                             &common::hyperspace_cargo_percent,
                             &common::probe_storage,
                             &common::collector_speed_percent,
                             &common::collector_cargo_percent,
                             &common::general_speed_percent,
                             &common::general_fuel_percent,
                             &common::general_cargo_percent});
}

std::vector<Field> strength_fields(std::initializer_list<Field> further) {
    std::vector<Field> fields{fleet_research_field()};
    std::ranges::move(bonuses_section(further).fields, std::back_inserter(fields));
    return fields;
}

Form make_battle_form(std::vector<Section> first, std::vector<Section> last,
                      std::span<const Input* const> also_accepted) {
    const Form own(first);
    for (Section& section : shared_sections()) {
        std::erase_if(section.fields,
                      [&own](const Field& field) { return own.slot_of(field.input->hash).has_value(); });
        first.push_back(std::move(section));
    }
    std::ranges::move(last, std::back_inserter(first));
    return make_form(std::move(first), also_accepted);
}

Amount price_of_warships(const Inputs& body) {
    Counts warships;
    for (const auto& [ship, count] : body[common::ships]) {
        warships.set(ship, unit_type(ship).role == Role::Civil ? 0 : count);
    }
    return total(battle::price_of(warships, Ruleset::Current));
}

Amount rank_as_base(const Inputs& body) {
    const Amount price = price_of_warships(body);
    return price > 0 ? price : flying_ship_count(body) - max_amount;
}

const AccountPart* attack_origin_part() {
    static const AccountPart part = [] {
        AccountPart origin = *origin_part();
        origin.place = {&route::from, rank_as_base};
        return origin;
    }();
    return &part;
}

const AccountPart* own_attack_part() {
    static const AccountPart part{
        .subject = &subject::body, .derive = derive_attacker, .warn = warn_of_missing_ships};
    return &part;
}

const AccountPart* ships_at_origin_part() {
    static const AccountPart part{
        .subject = &subject::body, .derive = [](const AccountView& view, Inputs& derived) {
            if (Counts ships = without_support_ships(ships_at_origin(view)); !ships.empty()) {
                derived.set(common::ships, std::move(ships));
            }
        }};
    return &part;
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

std::vector<Change> attack_changes(const Inputs& in) {
    std::vector<Inputs> fleets;
    for (const Inputs& fleet : in[attackers]) {
        fleets.push_back(in_form(fleet, attacker_form()));
    }
    std::vector<Change> changes = target_changes(in);
    changes.emplace_back(attackers, std::move(fleets));
    return changes;
}

void copy_inputs(const Inputs& source, Inputs& copy) {
    for (const Input* input : source.form().inputs()) {
        copy.set_value(*input, source.value_of(*input));
    }
}

std::span<const Input* const> account_inputs() {
    static constexpr auto all = std::to_array<const Input*>(
        {&common::research, &common::player_class, &common::alliance_class, &common::engineer,
         &common::lifeform_weapon_percent, &common::lifeform_shield_percent, &common::lifeform_hull_percent,
         &common::lifeform_cargo_percent, &common::lifeform_speed_percent, &common::lifeform_fuel_percent,
         &common::lifeform_class_percent});
    return all;
}

void copy_account(const Inputs& source, Inputs& fleet) {
    for (const Input* input : account_inputs()) {
        fleet.set_value(*input, source.value_of(*input));
    }
}

Inputs in_form(const Inputs& fleet, const Form& form) {
    Inputs other(form);
    copy_inputs(fleet, other);
    return other;
}

Inputs own_attacker(const Counts& ships, const Value& name) {
    Inputs attacker(attacker_form());
    attacker.set(common::ships, ships);
    attacker.set_value(planet_input::name, name);
    attacker.set(mine, true);
    return attacker;
}

Counts flying(const Counts& ships) {
    Counts flying_ships;
    for (const auto& [ship, count] : ships) {
        flying_ships.set(ship, can_fly(ship) ? count : 0);
    }
    return flying_ships;
}

} // namespace vzorce::ogame::battle_input
