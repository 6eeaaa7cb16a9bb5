#include "games/ogame/calculators/planet_inputs.h"

#include "games/ogame/rules/costs.h"
#include "games/ogame/rules/lifeform_bonuses.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace vzorce::ogame {
namespace {

using namespace planet_input;

bool has_network(const Inputs& in) {
    return in[common::research][id::research_network] > 0;
}

/// The lifeform items of a kind that bear on production: a grid has no room for the rest.
std::vector<int> productive(Category category) {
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
                                 RocktalBuildingCost};
    std::vector<int> items;
    for (const LifeformItem& item : lifeform_items()) {
        const auto bonuses = bonuses_of(item.id);
        if (category_of(item.id) == category && !bonuses.empty() &&
            std::ranges::find(effects, bonuses[0].effect) != effects.end()) {
            items.push_back(item.id);
        }
    }
    return items;
}

Section settings_section() {
    Section section{.title = "ogame.section.output"_t,
                    .fields = {mine_output_percent.metal, mine_output_percent.crystal,
                               mine_output_percent.deuterium, solar_output_percent, fusion_output_percent,
                               satellite_output_percent},
                    .folded = true};
    for (const Input* newer : {&crawler_output_percent, &booster_percent.metal, &booster_percent.crystal,
                               &booster_percent.deuterium, &energy_booster_percent, &other_energy_use}) {
        section.fields.push_back(Field(*newer).when(is_current));
    }
    return section;
}

void add_levels(const Counts& levels, Category category, Counts& to) {
    for (const auto& [item, level] : levels) {
        if (category_of(item) == category) {
            to.set(item, level);
        }
    }
}

Counts only(Category category, const Counts& levels) {
    Counts chosen;
    add_levels(levels, category, chosen);
    return chosen;
}

Planet read_planet(const Inputs& in, Ruleset ruleset) {
    const auto read = [&in](const PerResource<InputOf<Amount>>& inputs) {
        return each_resource([&](Resource resource) { return in[inputs[resource]]; });
    };
    Planet planet{
        .position = static_cast<int>(in[position]),
        .max_temperature = static_cast<int>(in[max_temperature]),
        .buildings = in[common::buildings],
        .satellites = in[satellites],
        .output = {read(mine_output_percent), in[solar_output_percent], in[fusion_output_percent],
                   in[satellite_output_percent], in[crawler_output_percent]},
    };
    if (ruleset == Ruleset::Classic) {
        planet.buildings = only(Category::Building, planet.buildings);
        planet.buildings.set(id::space_dock, 0);
        return planet;
    }
    add_levels(in[lifeform_buildings], Category::LifeformBuilding, planet.buildings);
    planet.crawlers = in[crawlers];
    planet.booster_percent = read(booster_percent);
    planet.energy_booster_percent = in[energy_booster_percent];
    planet.lifeform_research = in[lifeform_research];
    planet.species_level = in[species_level];
    planet.other_energy_use = in[other_energy_use];
    return planet;
}

/// Refuses a level that nobody can have paid for. `path` leads up to the map's name.
bool refuse_priceless(const Counts& levels, Ruleset ruleset, const std::string& path, Answer& out) {
    for (const auto& [item, level] : levels) {
        if (exists(item, ruleset) && !fits(total(list_price(item, level, ruleset)))) {
            refuse_too_large(path, item, out);
            return true;
        }
    }
    return false;
}

} // namespace

const Form& planet_input::planet_form() {
    static const Form form({
        {.fields = {name, position, max_temperature,
                    Field(common::buildings)
                        .only({id::metal_mine, id::crystal_mine, id::deuterium_synthesizer, id::solar_plant,
                               id::fusion_reactor}),
                    satellites, Field(crawlers).when(is_current)}},
        settings_section(),
        {.title = "ogame.section.lifeform_levels"_t,
         .fields = {Field(species_level).when(is_current),
                    items_field(lifeform_buildings).only(productive(Category::LifeformBuilding)),
                    items_field(lifeform_research).only(productive(Category::LifeformResearch))},
         .folded = true},
    });
    return form;
}

std::vector<Section> planet_sections(std::initializer_list<int> buildings) {
    std::vector<Section> sections{
        {.fields = {items_field(common::buildings).showing(buildings), satellites,
                    Field(crawlers).when(is_current), Field(position).when(is_current), max_temperature}},
        settings_section(),
        {.title = "ogame.section.lifeform_levels"_t,
         .fields = {items_field(lifeform_research).when(is_current), Field(species_level).when(is_current)},
         .folded = true},
    };
    for (Section& section : sections) {
        for (Field& field : section.fields) {
            field = field.in_profile();
        }
    }
    return sections;
}

std::vector<Section> production_sections() {
    using namespace common;
    return {
        account_section({research_field({id::energy_technology, id::plasma_technology, id::astrophysics}),
                         setting(player_class), setting(alliance_class), setting(geologist),
                         setting(engineer), setting(commander), setting(admiral), setting(technocrat)}),
        lifeform_section({&lifeform_metal_percent, &lifeform_crystal_percent, &lifeform_deuterium_percent,
                          &lifeform_energy_percent, &lifeform_class_percent, &lifeform_crawler_percent,
                          &lifeform_crawler_energy_percent}),
        universe_section({&economy_speed, &bonus_fields, &collector_production_percent,
                          &collector_energy_percent, &collector_crawler_percent}),
    };
}

std::vector<Section> construction_sections() {
    using namespace common;
    return {
        {.title = "ogame.section.planet"_t,
         .fields = {setting(buildings).showing(
             {id::robotics_factory, id::nanite_factory, id::shipyard, id::research_lab})},
         .folded = true},
        account_section({setting(research).showing({id::research_network}),
                         setting(other_labs).when(has_network), setting(player_class), setting(technocrat)}),
        lifeform_section({&lifeform_research_time_percent, &lifeform_class_percent, &lifeform_cost_percent,
                          &lifeform_time_percent, &lifeform_cargo_percent}),
        universe_section({&economy_speed, &research_speed, &hyperspace_cargo_percent,
                          &discoverer_research_percent, &collector_cargo_percent}),
    };
}

Field planets_field() {
    return Field(planets).in_profile().as_grid();
}

std::vector<Section> joined(std::initializer_list<std::vector<Section>> lists) {
    std::vector<Section> sections;
    for (const std::vector<Section>& list : lists) {
        sections.insert(sections.end(), list.begin(), list.end());
    }
    return sections;
}

std::optional<Home> read_home(const Inputs& in, Answer& out) {
    Home home{read_planet(in, in[common::ruleset]), {read_universe(in), read_account(in)}};
    auto& [planet, player] = home;
    for (const double level : in[other_labs]) {
        if (level != std::floor(level)) {
            out.refuse(other_labs.name, "ogame.whole_levels"_t);
            return std::nullopt;
        }
        player.other_labs.push_back(static_cast<Amount>(level));
    }
    if (const Amount listed = in[common::ships][id::solar_satellite]; listed > 0) {
        planet.satellites = listed;
    }
    if (!player.universe.classic()) {
        if (const Amount listed = in[common::ships][id::crawler]; listed > 0) {
            planet.crawlers = listed;
        }
        add_levels(player.account.research, Category::LifeformResearch, planet.lifeform_research);
    }
    if (!planet.lifeform_research.empty()) {
        count_lifeform_research({&planet, 1}, player.account);
    }
    return home;
}

std::optional<Empire> read_empire(const Inputs& in, Answer& out) {
    const Ruleset ruleset = in[common::ruleset];
    if (in[planets].empty()) {
        out.refuse(planets.name, "ogame.no_planets"_t);
        return std::nullopt;
    }
    if (refuse_priceless(in[common::research], ruleset, "research", out)) {
        return std::nullopt;
    }
    Empire empire{{read_universe(in), read_account(in)}, {}};
    for (const Inputs& record : in[planets]) {
        const std::string path = "planets." + std::to_string(empire.planets.size()) + '.';
        for (const InputOf<Counts>* map : {&common::buildings, &lifeform_buildings, &lifeform_research}) {
            if (refuse_priceless(record[*map], ruleset, path + std::string(map->name), out)) {
                return std::nullopt;
            }
        }
        empire.planets.push_back(read_planet(record, ruleset));
    }
    count_lifeform_research(empire.planets, empire.player.account);
    out.blame(planets.name);
    return empire;
}

void write_planet(const Planet& planet, Inputs& record) {
    record.set(position, planet.position);
    record.set(max_temperature, planet.max_temperature);
    record.set(satellites, planet.satellites);
    Counts buildings = record[common::buildings];
    add_levels(planet.buildings, Category::Building, buildings);
    record.set(common::buildings, buildings);
    // What the classic rules do not read, they must not wipe.
    if (planet.crawlers > 0) {
        record.set(crawlers, planet.crawlers);
    }
    if (const Counts levels = only(Category::LifeformBuilding, planet.buildings); !levels.empty()) {
        record.set(lifeform_buildings, levels);
    }
    if (!planet.lifeform_research.empty()) {
        record.set(lifeform_research, planet.lifeform_research);
    }
}

std::vector<Change> as_main_planet(const Inputs& in, std::size_t index) {
    const Inputs& record = in[planets][index];
    Counts buildings = read_planet(record, in[common::ruleset]).buildings;
    for (const auto& [item, level] : only(Category::Building, in[common::buildings])) {
        if (item > id::fusion_reactor && buildings[item] == 0) {
            buildings.set(item, level);
        }
    }
    std::vector<Change> changes{Change(common::buildings, buildings)};
    for (std::size_t slot = 0; slot < planet_form().inputs().size(); ++slot) {
        const Input& input = *planet_form().inputs()[slot];
        if (&input != &name && &input != &common::buildings && &input != &lifeform_buildings &&
            &input != &lifeform_research) {
            changes.emplace_back(input).value = record.at(slot);
        }
    }
    return changes;
}

Quantity planet_name(const Inputs& in, std::size_t index) {
    const std::vector<Inputs>& records = in[planets];
    if (index >= records.size()) {
        return Message("ogame.new_colony"_t, {index - records.size() + 1});
    }
    const std::string& given = records[index][name];
    return given.empty() ? Quantity(Message("ogame.in.planets.one"_t, {index + 1})) : Quantity(given);
}

void refuse_too_large(std::string_view map, int item, Answer& out) {
    out.refuse(std::string(map) + '.' + std::to_string(item), "core.error.result_too_large"_t);
}

} // namespace vzorce::ogame
