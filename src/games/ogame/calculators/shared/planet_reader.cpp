#include "games/ogame/calculators/shared/planet_reader.h"

#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/lifeform_bonuses.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace vzorce::ogame {
namespace {

using namespace planet_input;

void add_levels(const Counts& levels, Category category, Counts& to) {
    for (const auto& [item, level] : levels) {
        if (category_of(item) == category) {
            to.set(item, level);
        }
    }
}

Counts levels_in(Category category, const Counts& levels) {
    Counts chosen;
    add_levels(levels, category, chosen);
    return chosen;
}

Planet read_planet(const Inputs& in, Ruleset ruleset) {
    Planet planet{
        .position = static_cast<int>(in[position]),
        .max_temperature = static_cast<int>(in[max_temperature]),
        .buildings = in[common::buildings],
        .satellites = in[satellites],
        .output = {.mines = read_each(in, mine_output_percent),
                   .solar_plant = in[solar_output_percent],
                   .fusion_reactor = in[fusion_output_percent],
                   .satellites = in[satellite_output_percent],
                   .crawlers = in[crawler_output_percent]},
    };
    if (ruleset == Ruleset::Classic) {
        planet.buildings = levels_in(Category::Building, planet.buildings);
        planet.buildings.set(id::space_dock, 0);
        return planet;
    }
    add_levels(in[lifeform_buildings], Category::LifeformBuilding, planet.buildings);
    planet.crawlers = in[crawlers];
    planet.booster_percent = read_each(in, booster_percent);
    planet.energy_booster_percent = in[energy_booster_percent];
    planet.lifeform_research = in[lifeform_research];
    planet.species_level = in[species_level];
    planet.other_energy_use = in[other_energy_use];
    return planet;
}

/// Fails on a level whose price exceeds max_amount. `path` ends with the map's name.
Result<void> check_prices_fit(const Counts& levels, Ruleset ruleset, const std::string& path) {
    for (const auto& [item, level] : levels) {
        if (exists(item, ruleset) && !fits(total(list_price(item, level, ruleset)))) {
            return fail(too_large_error(path, item));
        }
    }
    return {};
}

} // namespace

Result<MainPlanet> read_main_planet(const Inputs& in) {
    MainPlanet main_planet{read_planet(in, in[common::ruleset]), {read_universe(in), read_account(in)}};
    auto& [planet, player] = main_planet;
    for (const double level : in[other_labs]) {
        if (level != std::floor(level)) {
            return fail("ogame.whole_levels"_t, std::string(other_labs.name));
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
        add_lifeform_research_totals({&planet, 1}, player.account);
    }
    return main_planet;
}

Result<Empire> read_empire(const Inputs& in) {
    const Ruleset ruleset = in[common::ruleset];
    if (in[planets].empty()) {
        return fail("ogame.no_planets"_t, std::string(planets.name));
    }
    if (const Result<void> checked = check_prices_fit(in[common::research], ruleset, "research"); !checked) {
        return fail(checked.error());
    }

    Empire empire{{read_universe(in), read_account(in)}, {}};
    for (const Inputs& record : in[planets]) {
        const std::string path = "planets." + std::to_string(empire.planets.size()) + '.';
        for (const InputOf<Counts>* map : {&common::buildings, &lifeform_buildings, &lifeform_research}) {
            if (const Result<void> checked =
                    check_prices_fit(record[*map], ruleset, path + std::string(map->name));
                !checked) {
                return fail(checked.error());
            }
        }
        empire.planets.push_back(read_planet(record, ruleset));
    }
    add_lifeform_research_totals(empire.planets, empire.player.account);
    return empire;
}

void write_planet(const Planet& planet, Inputs& record) {
    record.set(position, planet.position);
    record.set(max_temperature, planet.max_temperature);
    record.set(satellites, planet.satellites);
    Counts buildings = record[common::buildings];
    add_levels(planet.buildings, Category::Building, buildings);
    record.set(common::buildings, buildings);
    // The classic rules do not read these inputs, so an empty value must not overwrite them.
    if (planet.crawlers > 0) {
        record.set(crawlers, planet.crawlers);
    }
    if (const Counts levels = levels_in(Category::LifeformBuilding, planet.buildings); !levels.empty()) {
        record.set(lifeform_buildings, levels);
    }
    if (!planet.lifeform_research.empty()) {
        record.set(lifeform_research, planet.lifeform_research);
    }
}

std::vector<Change> as_main_planet(const Inputs& in, std::size_t index) {
    const Inputs& record = in[planets][index];
    const auto in_grid = [](const Input& map) { return planet_form().find_field(map.name)->shown_items; };
    std::vector<ItemId> buildings = in_grid(common::buildings);
    std::ranges::copy(in_grid(lifeform_buildings), std::back_inserter(buildings));
    std::vector<Change> changes{
        Change(common::buildings, read_planet(record, in[common::ruleset]).buildings).merged(buildings),
        Change(lifeform_research, record[lifeform_research]).merged(in_grid(lifeform_research))};
    for (std::size_t slot = 0; slot < planet_form().inputs().size(); ++slot) {
        const Input& input = *planet_form().inputs()[slot];
        if (&input != &name && !input.is_map()) {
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

} // namespace vzorce::ogame
