// The universe, the player and their named fleets.
#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/account/calculator_list.h"
#include "games/ogame/calculators/planners/energy_inputs.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/planet_forms.h"
#include "games/ogame/rules/economy/fields.h"
#include "games/ogame/rules/economy/points.h"
#include "games/ogame/rules/fleet/ships.h"

namespace vzorce::ogame::account_calculator {

namespace {

constexpr Output research_points{"research_points", Prominence::Headline};
constexpr Output planet_limit{"planet_limit", Prominence::Headline};

const AccountPart named_fleets{.subject = &subject::fleet, .list = &account_input::fleets};

Amount most_planets(const Player& player) {
    if (player.universe.classic()) {
        return classic_planet_limit;
    }
    Amount planets = 1;
    while (astrophysics_for(planets + 1) <= player.account.research[id::astrophysics]) {
        ++planets;
    }
    return planets;
}

Table fleets_table(const std::vector<Inputs>& fleets, const Player& player) {
    Table table{.title = "ogame.in.fleets"_t,
                .columns = {"ogame.in.name"_t, "ogame.account.fleet_hold"_t, "ogame.out.points"_t}};
    for (const Inputs& fleet : fleets) {
        InvestedResources invested;
        invested.add(fleet[common::ships], player.universe.ruleset);
        const Amount hold = cargo_of(fleet[common::ships], player.universe, player.account);
        const Amount points = floor(points_for(invested.all()));
        table.rows.push_back({{subject::fleet.collection->describe(fleet, table.rows.size() + 1),
                               fits(hold) ? hold : Quantity(), fits(points) ? points : Quantity()}});
    }
    return table;
}

void answer(const Inputs& in, Answer& out) {
    const Player player{read_universe(in), read_account(in)};
    InvestedResources invested;
    for (const auto& [item, level] : player.account.research) {
        if (exists(item, player.universe.ruleset) &&
            !fits(invested.add(item, level, player.universe.ruleset))) {
            out.refuse(too_large_error(common::research.name, item));
            return;
        }
    }
    out.set_overflow_input(common::research.name);
    out.set(planet_limit, most_planets(player));
    out.set(research_points, out.steps().record("ogame.points.step.research"_t,
                                                floor(points_for(invested.research)), invested.research));
    if (out.detailed()) {
        if (!in[account_input::fleets].empty()) {
            out.add(fleets_table(in[account_input::fleets], player));
        }
        out.add_action({.label = "ogame.account.open_planet"_t, .calculator = calculator_id::planet});
        out.add_action({.label = "ogame.paste.title"_t, .calculator = calculator_id::paste});
    }
}

std::vector<ItemId> ordinary_research() {
    std::vector<ItemId> items;
    for (const Item& item : research_items().items()) {
        if (!is_lifeform(item.id)) {
            items.push_back(item.id);
        }
    }
    return items;
}

Section lifeform_levels_section() {
    Section section{.title = "ogame.account.lifeform_levels"_t, .fields = {}, .collapsed = true};
    for (const Input& level : planet_input::lifeform_levels) {
        section.fields.push_back(Field(level).when(is_current));
    }
    return section;
}

Form form() {
    using namespace common;
    return make_form({
        {.fields = {account_field(economy_speed), account_field(fleet_speed), account_field(player_class),
                    account_field(alliance_class)}},
        {.title = "ogame.in.research"_t,
         .fields = {account_field(research).show_only(ordinary_research()).as_grid()}},
        research_queue_section(),
        {.title = "ogame.account.officers"_t,
         .fields = {commander, admiral, engineer, geologist, technocrat},
         .collapsed = true},
        lifeform_levels_section(),
        lifeform_section({&lifeform_metal_percent,
                          &lifeform_crystal_percent,
                          &lifeform_deuterium_percent,
                          &lifeform_energy_percent,
                          &lifeform_storage_percent,
                          &lifeform_class_percent,
                          &lifeform_crawler_percent,
                          &lifeform_crawler_energy_percent,
                          &lifeform_research_time_percent,
                          &lifeform_phalanx_percent,
                          &lifeform_expedition_resources_percent,
                          &lifeform_expedition_ships_percent,
                          &lifeform_expedition_dark_matter_percent,
                          &lifeform_expedition_speed_percent,
                          &lifeform_weapon_percent,
                          &lifeform_shield_percent,
                          &lifeform_hull_percent,
                          &lifeform_cargo_percent,
                          &lifeform_speed_percent,
                          &lifeform_fuel_percent,
                          &lifeform_cost_percent,
                          &lifeform_time_percent}),
        universe_section({&research_speed,
                          &peaceful_fleet_speed,
                          &war_fleet_speed,
                          &holding_fleet_speed,
                          &galaxies,
                          &systems,
                          &circular_galaxies,
                          &circular_systems,
                          &skips_systems,
                          &fuel_factor,
                          &hyperspace_cargo_percent,
                          &probe_storage,
                          &debris_percent,
                          &defence_debris_percent,
                          &deuterium_in_debris,
                          &repair_percent,
                          &rapid_fire,
                          &bonus_fields,
                          &top_score,
                          &collector_production_percent,
                          &collector_energy_percent,
                          &collector_crawler_percent,
                          &collector_speed_percent,
                          &collector_cargo_percent,
                          &general_speed_percent,
                          &general_fuel_percent,
                          &general_cargo_percent,
                          &discoverer_research_percent,
                          &discoverer_phalanx_percent,
                          &discoverer_expedition_percent}),
        {.title = "ogame.section.income"_t, .fields = {budget_input::own_income_only}, .collapsed = true},
        trade_section(),
        energy_section(),
        {.title = "ogame.in.fleets"_t, .fields = {account_input::fleets}},
    });
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::account,
            .form = form(),
            .needs = {part::player(), part::lifeform_totals(), &named_fleets},
            .results = {&research_points, &planet_limit},
            .answer = answer,
            .max_answers = 10'000};
}

} // namespace vzorce::ogame::account_calculator
