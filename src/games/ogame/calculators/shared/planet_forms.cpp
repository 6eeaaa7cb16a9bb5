#include "games/ogame/calculators/shared/planet_forms.h"

#include "games/ogame/account/schema.h"
#include "games/ogame/data/lifeforms.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame {
namespace {

using namespace planet_input;

/// The buildings that the empire's grid asks for.
constexpr std::array grid_buildings{id::metal_mine, id::crystal_mine, id::deuterium_synthesizer,
                                    id::solar_plant, id::fusion_reactor};

constexpr std::array grid_facilities{id::robotics_factory, id::nanite_factory, id::shipyard,
                                     id::research_lab,     id::metal_storage,  id::crystal_storage,
                                     id::deuterium_tank,   id::terraformer,    id::alliance_depot,
                                     id::missile_silo,     id::space_dock};

bool has_network(const Inputs& in) {
    return in[common::research][id::research_network] > 0;
}

/// The lifeform items of a category that affect production or expeditions. The grid has no room for the
/// others.
std::vector<ItemId> production_lifeform_items(Category category) {
    using enum Effect;
    constexpr std::array effects{Metal,
                                 Crystal,
                                 Deuterium,
                                 Energy,
                                 CrawlerOutput,
                                 Collector,
                                 TechnologyBoost,
                                 MineCost,
                                 LifeformResearchCost,
                                 RocktalBuildingCost,
                                 ExpeditionResources,
                                 ExpeditionShips,
                                 Discoverer};
    std::vector<ItemId> items;
    for (const LifeformItem& item : lifeform_items()) {
        const auto bonuses = bonuses_of(item.id);
        if (category_of(item.id) == category && !bonuses.empty() &&
            std::ranges::find(effects, bonuses[0].effect) != effects.end()) {
            items.push_back(item.id);
        }
    }
    return items;
}

/// What a planet of a list takes without showing it.
std::vector<const Input*> unseen_inputs() {
    std::vector<const Input*> inputs = queue_input::planet_inputs();
    inputs.push_back(&import_input::supplies_seen);
    return inputs;
}

} // namespace

Section output_section() {
    Section section{.title = "ogame.section.output"_t,
                    .fields = {mine_output_percent.metal, mine_output_percent.crystal,
                               mine_output_percent.deuterium, solar_output_percent, fusion_output_percent,
                               satellite_output_percent},
                    .collapsed = true};
    for (const Input* newer : {&crawler_output_percent, &booster_percent.metal, &booster_percent.crystal,
                               &booster_percent.deuterium, &energy_booster_percent, &other_energy_use}) {
        section.fields.push_back(Field(*newer).when(is_current));
    }
    return section;
}

Section research_queue_section() {
    using queue_input::research;
    return {
        .title = "ogame.section.queues"_t, .fields = {*research.levels, research.left}, .collapsed = true};
}

const Form& planet_input::planet_form() {
    static const Form form(
        {
            {.fields = {name, coordinates, position, max_temperature,
                        Field(common::buildings).show_only(grid_buildings), satellites,
                        Field(crawlers).when(is_current)}},
            {.title = "ogame.section.facilities"_t,
             .fields = {items_field(common::buildings).show_only(grid_facilities)},
             .collapsed = true},
            output_section(),
            {.title = "ogame.section.lifeform_levels"_t,
             .fields = {Field(species_level).when(is_current), Field(open_slots).when(is_current),
                        items_field(lifeform_buildings)
                            .show_only(production_lifeform_items(Category::LifeformBuilding)),
                        items_field(lifeform_research)
                            .show_only(production_lifeform_items(Category::LifeformResearch))},
             .collapsed = true},
        },
        unseen_inputs());
    return form;
}

std::vector<Section> planet_sections(std::initializer_list<ItemId> buildings) {
    return {
        {.fields = {Field(position).when(is_current), max_temperature, satellites,
                    Field(crawlers).when(is_current), items_field(common::buildings).always_show(buildings)}},
        output_section(),
        {.title = "ogame.section.lifeform_levels"_t,
         .fields = {items_field(lifeform_buildings).when(is_current),
                    items_field(lifeform_research).when(is_current), Field(species_level).when(is_current)},
         .collapsed = true},
    };
}

std::vector<Section> production_sections() {
    using namespace common;
    return {
        account_section({research_field({id::energy_technology, id::plasma_technology, id::astrophysics}),
                         account_field(player_class), account_field(alliance_class), account_field(geologist),
                         account_field(engineer), account_field(commander), account_field(admiral),
                         account_field(technocrat)}),
        lifeform_section({&lifeform_metal_percent, &lifeform_crystal_percent, &lifeform_deuterium_percent,
                          &lifeform_energy_percent, &lifeform_storage_percent, &lifeform_class_percent,
                          &lifeform_crawler_percent, &lifeform_crawler_energy_percent}),
        universe_section({&economy_speed, &bonus_fields, &collector_production_percent,
                          &collector_energy_percent, &collector_crawler_percent}),
    };
}

std::vector<Section> construction_sections() {
    using namespace common;
    return {
        {.title = "ogame.section.planet"_t,
         .fields = {account_field(buildings).always_show(
                        {id::robotics_factory, id::nanite_factory, id::shipyard, id::research_lab}),
                    items_field(lifeform_buildings).when(is_current),
                    items_field(lifeform_research).when(is_current)},
         .collapsed = true},
        account_section({account_field(research).always_show({id::research_network}),
                         account_field(other_labs).when(has_network), account_field(player_class),
                         account_field(technocrat)}),
        lifeform_section({&lifeform_research_time_percent, &lifeform_class_percent, &lifeform_cost_percent,
                          &lifeform_time_percent, &lifeform_cargo_percent}),
        universe_section({&economy_speed, &research_speed, &hyperspace_cargo_percent,
                          &discoverer_research_percent, &collector_cargo_percent}),
    };
}

Form make_planet_form(std::vector<Section> sections, std::vector<const Input*> also_accepted) {
    also_accepted.insert(also_accepted.begin(), economy_inputs.begin(), economy_inputs.end());
    return make_form(std::move(sections), also_accepted);
}

const AccountPart* all_planets() {
    static const AccountPart part{.subject = &subject::planet, .list = &planets};
    return &part;
}

Field planets_field() {
    return Field(planets).as_grid();
}

} // namespace vzorce::ogame
